package dev.typeathon.command.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.PlayerUnplaced;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizState;
import dev.typeathon.events.contests.Results;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Gives a quiz that is over the ending that every contest has, and keeps it true as players leave and come back. */
final class QuizResult {

    private final Programme programme;
    private final Results results;
    private final QuizState quiz;
    private final Consumer<DomainEvent> record;

    QuizResult(Programme programme, Results results, QuizState quiz, Consumer<DomainEvent> record) {
        this.programme = programme;
        this.results = results;
        this.quiz = quiz;
        this.record = record;
    }

    /** The places are those after the last judged question, so bets on one that was cut short are void. */
    void conclude(Instant now) {
        if (quiz.current().isPresent() && results.endOf(QuizState.ROUND).isEmpty()) {
            record.accept(new RoundEnded(
                    QuizState.ROUND,
                    now,
                    programme.stoppedAt().isPresent() ? EndReason.ROUND_STOPPED : EndReason.CONTEST_CLOSED));
        }
        List<AttemptId> due = quiz.lastJudged().map(Judged::ranking).orElse(List.of()).stream()
                .filter(player -> results.competes(player) && !programme.cancelled())
                .map(player -> new AttemptId(player, QuizState.ROUND))
                .toList();
        if (!results.places().equals(due)) {
            place(due);
        }
        if (results.decision().filter(decided -> decided.places().equals(due)).isEmpty()) {
            record.accept(new Decided(due));
        }
    }

    private void place(List<AttemptId> due) {
        var staying = Set.copyOf(due);
        for (AttemptId placed : List.copyOf(results.places())) {
            if (!staying.contains(placed)) {
                record.accept(new PlayerUnplaced(placed.player()));
            }
        }
        for (int above = 0; above < due.size(); above++) {
            List<AttemptId> places = results.places();
            if (above == places.size() || !places.get(above).equals(due.get(above))) {
                record.accept(new PlayerPlaced(due.get(above).player(), QuizState.ROUND, above + 1));
            }
        }
    }
}
