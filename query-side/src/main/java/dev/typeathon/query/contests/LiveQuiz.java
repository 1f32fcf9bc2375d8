package dev.typeathon.query.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizPhase;
import dev.typeathon.events.contests.QuizState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The quiz of a contest in memory. Like a {@link ContestState}, it is valid only inside the query that it was given to. */
public final class LiveQuiz {

    private final LiveContest contest;
    private final QuizState quiz;
    private final Memo<QuizBoard> board = new Memo<>();
    private final Memo<List<Standing>> standings = new Memo<>();

    LiveQuiz(LiveContest contest, Dealt terms) {
        this.contest = contest;
        this.quiz = new QuizState(terms);
    }

    void evolve(QuizEvent event) {
        quiz.evolve(event);
    }

    public QuizScene.Theme theme() {
        return QuizScene.Theme.of(quiz.terms());
    }

    /**
     * The current question; none before the start.
     *
     * @param player who asks, if it is a player
     * @param host whether they run the quiz
     */
    public Optional<QuizScene> scene(@Nullable String player, boolean host, Instant now) {
        return quiz.current()
                .map(round -> board.at(
                                contest.revision(),
                                () -> new QuizBoard(
                                        quiz,
                                        round,
                                        isOver() ? QuizPhase.OVER : round.phase(),
                                        names(),
                                        !contest.programme().cancelled()))
                        .scene(player, host, now));
    }

    /** A question as it stood when it was judged; none if it has not been. */
    public Optional<QuizScene> judged(int number, @Nullable String player, boolean host) {
        return quiz.round(number)
                .flatMap(round -> round.judged().map(judged -> {
                    Map<String, String> present = names();
                    present.keySet().retainAll(Set.copyOf(judged.ranking()));
                    return new QuizBoard(quiz, round, QuizPhase.JUDGED, present, true)
                            .scene(player, host, round.deadline());
                }));
    }

    /** By the recorded places or, until the end, by the last judged question; then the others by name. */
    List<Standing> standings() {
        return standings.at(contest.revision(), this::lines);
    }

    private List<Standing> lines() {
        Optional<Judged> judged = quiz.lastJudged();
        List<String> ranking = contest.results().decision().isPresent()
                ? contest.results().places().stream().map(AttemptId::player).toList()
                : judged.map(Judged::ranking).orElse(List.of());
        Map<String, String> unplaced = names();
        var lines = new ArrayList<Standing>();
        for (String player : ranking) {
            String name = unplaced.remove(player);
            if (name != null) {
                BetSettled totals =
                        quiz.totalsOf(player, judged.orElseThrow().number()).orElseThrow();
                var tally = new Tally(totals.balance(), null, totals.rightAnswers(), totals.millis());
                lines.add(new Standing(lines.size() + 1, player, name, null, List.of(), 0, tally));
            }
        }
        unplaced.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(String.CASE_INSENSITIVE_ORDER))
                .forEach(other -> lines.add(new Standing(null, other.getKey(), other.getValue(), null, List.of(), 0)));
        return List.copyOf(lines);
    }

    private boolean isOver() {
        return contest.results().endOf(QuizState.ROUND).isPresent();
    }

    private Map<String, String> names() {
        var names = new HashMap<String, String>();
        contest.entrants().forEach(entrant -> names.put(entrant.id(), entrant.name()));
        return names;
    }
}
