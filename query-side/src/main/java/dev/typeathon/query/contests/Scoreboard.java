package dev.typeathon.query.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.BombScore;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.Judgement;
import dev.typeathon.events.contests.Merit;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Score;
import dev.typeathon.events.typing.Unrounded;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Lists the recorded scores of a contest that is played in attempts: its standings, and its late results. */
final class Scoreboard {
    private final LiveContest contest;
    private final Programme programme;
    private final Results results;

    Scoreboard(LiveContest contest) {
        this.contest = contest;
        this.programme = contest.programme();
        this.results = contest.results();
    }

    List<Standing> standings(ToIntFunction<Entrant> attemptsLeft) {
        var unplaced = new HashMap<String, Entrant>();
        contest.entrants().forEach(entrant -> unplaced.put(entrant.id(), entrant));
        var lines = new ArrayList<Standing>();
        for (AttemptId place : programme.cancelled() ? List.<AttemptId>of() : results.places()) {
            Entrant entrant = unplaced.remove(place.player());
            if (entrant != null) {
                lines.add(standing(entrant, lines.size() + 1, Optional.of(place), attemptsLeft.applyAsInt(entrant)));
            }
        }
        unplaced.values().stream()
                .sorted(Comparator.comparing(Entrant::name, String.CASE_INSENSITIVE_ORDER))
                .forEach(entrant ->
                        lines.add(standing(entrant, null, Optional.empty(), attemptsLeft.applyAsInt(entrant))));
        return lines;
    }

    List<LateResult> lateResults(Instant now) {
        return contest.entrants().stream()
                .flatMap(entrant -> entrant.begun()
                        .filter(id -> results.is(id, Ruling.LATE)
                                && results.lateDecision(id).isEmpty())
                        .map(id -> lateResult(entrant, id, now)))
                .toList();
    }

    private LateResult lateResult(Entrant entrant, AttemptId id, Instant now) {
        Instant arrived =
                entrant.attempt(id.attempt()).flatMap(Attempt::finishedAt).orElse(now);
        Instant end = results.endOf(programme.setup().window() == null ? id.attempt() : Results.WINDOW)
                .map(RoundEnded::at)
                .orElse(arrived);
        var score = (Score) results.judgement(id).map(Judgement::score).orElseThrow();
        // A round of release 0.1.0 has its end only from the upgrade on.
        Long seconds = arrived.isAfter(end) ? Duration.between(end, arrived).toSeconds() : null;
        return new LateResult(
                entrant.name(),
                id.attempt(),
                gameOf(id),
                score.wpm(),
                unrounded(id, score).wpm(),
                seconds);
    }

    private Standing standing(Entrant entrant, @Nullable Integer rank, Optional<AttemptId> best, int attemptsLeft) {
        List<Standing.Try> tries = entrant.begun()
                .map(attempt -> new Standing.Try(
                        attempt.attempt(),
                        entrant.attempt(attempt.attempt()).orElseThrow().game(),
                        Outcome.of(attempt, results),
                        scoreOf(attempt).map(Score::wpm).orElse(null),
                        markOf(attempt).map(Mark::unroundedWpm).orElse(null)))
                .toList();
        return new Standing(
                rank,
                entrant.id(),
                entrant.name(),
                best.flatMap(this::markOf).orElse(null),
                tries,
                attemptsLeft,
                best.flatMap(this::tallyOf).orElse(null));
    }

    private Optional<Tally> tallyOf(AttemptId attempt) {
        return counted(attempt, BombScore.class)
                .map(bomb -> new Tally(bomb.score(), gameOf(attempt), bomb.defused(), bomb.millis()));
    }

    private String gameOf(AttemptId attempt) {
        return attempt.gameIn(contest.id(), programme.setup().game());
    }

    private Optional<Mark> markOf(AttemptId attempt) {
        return scoreOf(attempt).map(score -> {
            Unrounded unrounded = unrounded(attempt, score);
            return new Mark(
                    gameOf(attempt),
                    score.wpm(),
                    score.accuracy(),
                    score.finishedAt(),
                    score.position(),
                    unrounded.wpm(),
                    unrounded.accuracy());
        });
    }

    private Unrounded unrounded(AttemptId id, Score score) {
        return contest.entrant(id.player())
                .flatMap(entrant -> entrant.typed(id.attempt()))
                .map(attempt -> attempt.behind(score))
                .orElseGet(() -> new Unrounded(score.wpm(), score.accuracy()));
    }

    private Optional<Score> scoreOf(AttemptId attempt) {
        return counted(attempt, Score.class);
    }

    private <M extends Merit> Optional<M> counted(AttemptId attempt, Class<M> kind) {
        return results.judgement(attempt)
                .filter(judged -> judged.ruling() == Ruling.COUNTED)
                .map(Judgement::score)
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
