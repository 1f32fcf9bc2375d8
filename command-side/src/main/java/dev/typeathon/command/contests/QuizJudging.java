package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.trivia.Bets;
import dev.typeathon.command.trivia.Judge;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.QuizEvent.AnswerAccepted;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizEvent.Share;
import dev.typeathon.events.contests.QuizRound;
import dev.typeathon.events.contests.QuizState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Settles the bets on one question, and ranks the room. */
final class QuizJudging {

    private static final Comparator<BetSettled> BEST_FIRST = Comparator.comparingLong(BetSettled::balance)
            .thenComparingInt(BetSettled::rightAnswers)
            .reversed()
            .thenComparingLong(BetSettled::millis);

    private final QuizState quiz;
    private final QuizRound round;
    private final Set<String> joined;

    /** @param joined in the order in which they joined, which settles a dead heat */
    QuizJudging(QuizState quiz, QuizRound round, Set<String> joined) {
        this.quiz = quiz;
        this.round = round;
        this.joined = joined;
    }

    void judge(List<String> competitors, Consumer<DomainEvent> record) {
        var present = Set.copyOf(competitors);
        List<Share> spread = Spread.of(
                round.card(),
                round.answers().stream()
                        .filter(answer -> present.contains(answer.player()))
                        .toList(),
                quiz.terms().rules());
        Set<String> right = spread.stream()
                .filter(Share::right)
                .flatMap(share -> share.players().stream())
                .collect(Collectors.toSet());
        competitors.forEach(player -> record.accept(settle(player, right.contains(player))));
        record.accept(new Judged(round.number(), spread, ranking()));
    }

    void accept(String text, String author, Consumer<DomainEvent> record) {
        List<Share> spread = round.judged().orElseThrow().spread();
        Share given = shareOf(text, spread);
        if (given.right()) {
            return;
        }
        record.accept(new AnswerAccepted(round.number(), given.text(), author));
        given.players().forEach(player -> record.accept(settle(player, true)));
        List<Share> revised = spread.stream()
                .map(share -> share.equals(given) ? new Share(share.text(), true, share.players()) : share)
                .toList();
        record.accept(new Judged(round.number(), revised, ranking()));
    }

    private Share shareOf(String text, List<Share> spread) {
        Judge.mustBeAnAnswer(round.card().question(), text);
        List<Share> given =
                spread.stream().filter(share -> !share.players().isEmpty()).toList();
        int rules = quiz.terms().rules();
        List<String> spellings = Judge.spellingsOf(text, rules);
        return given.stream()
                .filter(share -> share.text().equals(text))
                .findFirst()
                .or(() -> given.stream()
                        .filter(share -> !Collections.disjoint(spellings, Judge.spellingsOf(share.text(), rules)))
                        .findFirst())
                .orElseThrow(() -> new Refusal("Nobody gave that answer to question %d.".formatted(round.number())));
    }

    /** A missing move takes the whole time, and so do the moves on questions that the player was not there for. */
    private BetSettled settle(String player, boolean right) {
        Optional<BetSettled> before = quiz.totalsOf(player, round.number() - 1);
        Optional<BetPlaced> bet = round.betOf(player);
        long stake = bet.map(BetPlaced::amount).orElse(Bets.SMALLEST);
        long change = right ? stake : -stake;
        long wholeTime = quiz.terms().seconds() * 1_000L;
        int missed = round.number() - 1 - before.map(BetSettled::number).orElse(0);
        long millis = before.map(BetSettled::millis).orElse(0L)
                + missed * 2L * wholeTime
                + bet.map(BetPlaced::millis).orElse(wholeTime)
                + round.answerOf(player).map(Answered::millis).orElse(wholeTime);
        return new BetSettled(
                player,
                round.number(),
                right,
                change,
                quiz.chipsFor(player, round) + change,
                before.map(BetSettled::rightAnswers).orElse(0) + (right ? 1 : 0),
                millis);
    }

    private List<String> ranking() {
        return joined.stream()
                .flatMap(player -> quiz.totalsOf(player, round.number()).stream())
                .sorted(BEST_FIRST)
                .map(BetSettled::player)
                .toList();
    }
}
