package dev.typeathon.query.contests;

import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizPhase;
import dev.typeathon.events.contests.QuizRound;
import dev.typeathon.events.contests.QuizState;
import dev.typeathon.query.contests.QuizScene.Given;
import dev.typeathon.query.contests.QuizScene.Judgement;
import dev.typeathon.query.contests.QuizScene.Leader;
import dev.typeathon.query.contests.QuizScene.Prompt;
import dev.typeathon.query.contests.QuizScene.Theme;
import dev.typeathon.query.contests.QuizScene.Win;
import dev.typeathon.query.contests.QuizScene.You;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a whole room sees of one question. It is worked out once for each change, however many phones ask. */
final class QuizBoard {

    private static final int LEADERS = 10;

    /** Of the answers that were typed. The host sees them all, so as to accept any. */
    private static final int MOST_TYPED_SHOWN = 20;

    private final QuizState quiz;
    private final QuizRound round;
    private final QuizPhase phase;
    private final Map<String, String> names;
    private final Prompt prompt;
    private final Theme theme;
    private final int judgedUpTo;
    private final Map<String, Integer> places = new HashMap<>();
    private final List<Leader> leaders = new ArrayList<>();
    private final @Nullable Judgement forHost;
    private final @Nullable Judgement forRoom;
    private int movesCounted;
    private int moved;

    /**
     * @param names of those who compete, by id
     * @param placed false in a quiz that was cancelled
     */
    QuizBoard(QuizState quiz, QuizRound round, QuizPhase phase, Map<String, String> names, boolean placed) {
        this.quiz = quiz;
        this.round = round;
        this.phase = phase;
        this.names = names;
        prompt = Prompt.of(round);
        theme = Theme.of(quiz.terms());
        judgedUpTo = round.judged().isPresent() ? round.number() : round.number() - 1;
        quiz.round(judgedUpTo)
                .flatMap(QuizRound::judged)
                .filter(judged -> placed)
                .ifPresent(this::rank);
        forHost = round.judged()
                .map(judged -> judgement(judged, Integer.MAX_VALUE))
                .orElse(null);
        forRoom = round.judged()
                .map(judged -> judgement(judged, MOST_TYPED_SHOWN))
                .orElse(null);
    }

    QuizScene scene(@Nullable String player, boolean host, Instant now) {
        boolean timed = phase == QuizPhase.BET || phase == QuizPhase.ANSWER;
        return new QuizScene(
                round.number(),
                quiz.terms().deck().size(),
                phase,
                quiz.terms().seconds(),
                timed ? round.deadline() : null,
                timed
                        ? Long.valueOf(Math.max(
                                0, Duration.between(now, round.deadline()).toMillis()))
                        : null,
                prompt,
                moved(),
                names.size(),
                theme,
                player != null && names.containsKey(player) ? you(player) : null,
                host ? forHost : forRoom,
                timed ? null : leaders);
    }

    private int moved() {
        Set<String> all = round.moved();
        if (all.size() != movesCounted) {
            movesCounted = all.size();
            moved = (int) all.stream().filter(names::containsKey).count();
        }
        return moved;
    }

    private You you(String player) {
        Optional<BetSettled> settled = round.judged().flatMap(judged -> round.settlementOf(player));
        boolean stands = settled.isPresent() || phase == QuizPhase.OVER;
        return new You(
                stands ? quiz.chipsAfter(player, judgedUpTo) : quiz.chipsFor(player, round),
                round.betOf(player).map(BetPlaced::amount).orElse(null),
                round.answerOf(player).map(Answered::text).orElse(null),
                settled.map(BetSettled::right).orElse(null),
                settled.map(BetSettled::change).orElse(null),
                places.get(player),
                round.topUpOf(player).map(topUp -> true).orElse(null));
    }

    private void rank(Judged judged) {
        for (String player : judged.ranking()) {
            String name = names.get(player);
            if (name != null) {
                places.put(player, places.size() + 1);
                if (leaders.size() < LEADERS) {
                    leaders.add(new Leader(places.size(), name, quiz.chipsAfter(player, judged.number())));
                }
            }
        }
    }

    /** What a removed player typed goes from the screen with them. */
    private Judgement judgement(Judged judged, int mostTyped) {
        List<Given> all = judged.spread().stream()
                .map(share -> new Given(
                        share.text(),
                        (int) share.players().stream()
                                .filter(names::containsKey)
                                .count(),
                        share.right()))
                .toList();
        int offered = Math.max(1, round.card().choices().size());
        Stream<Given> typed = all.stream()
                .skip(offered)
                .filter(given -> given.count() > 0)
                .sorted(Comparator.comparingInt(Given::count).reversed())
                .limit(mostTyped);
        return new Judgement(
                round.rightAnswer(),
                Stream.concat(all.stream().limit(offered), typed).toList(),
                biggestWin(judged).orElse(null));
    }

    /** Of equal wins, that of the player who stands highest. */
    private Optional<Win> biggestWin(Judged judged) {
        return judged.ranking().stream()
                .filter(names::containsKey)
                .flatMap(player -> round.settlementOf(player).stream())
                .filter(BetSettled::right)
                .reduce((best, other) -> other.change() > best.change() ? other : best)
                .map(best -> new Win(Objects.requireNonNull(names.get(best.player())), best.change()));
    }
}
