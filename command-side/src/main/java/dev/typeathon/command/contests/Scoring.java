package dev.typeathon.command.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptJudged;
import dev.typeathon.events.contests.ContestEvent.LateResultDecided;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.PlayerUnplaced;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Score;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether an attempt counts, and where it stands. */
final class Scoring {
    private static final Comparator<Score> BEST_FIRST = Comparator.comparingDouble(Score::wpm)
            .thenComparingDouble(Score::accuracy)
            .reversed()
            .thenComparing(Score::finishedAt)
            .thenComparingLong(Score::position);

    private final ContestRules contest;
    private final Results results;

    Scoring(ContestRules contest) {
        this.contest = contest;
        this.results = contest.results();
    }

    /** The new judgement on an attempt, unless the recorded one stands. */
    Optional<AttemptJudged> judge(AttemptId attempt, GameFacts game) {
        Optional<AttemptJudged> before = results.judgement(attempt);
        Ruling was = before.map(AttemptJudged::ruling).orElse(Ruling.RUNNING);
        Ruling ruling = switch (was) {
            case RUNNING -> onArrival(attempt, game);
            case ABANDONED, SHORT -> was;
            case LATE -> isLetCount(attempt) ? onReview(attempt, game) : was;
            case COUNTED, PENDING, VOIDED -> onReview(attempt, game);
        };
        if (before.isPresent() && ruling == was) {
            return Optional.empty();
        }
        Score score = ruling == Ruling.ABANDONED
                ? null
                : before.map(AttemptJudged::score).or(game::score).orElse(null);
        Integer place = null;
        if (ruling == Ruling.COUNTED) {
            place = placeAmong(results.placesIn(attempt.attempt()), attempt, Objects.requireNonNull(score));
        }
        return Optional.of(new AttemptJudged(attempt.player(), attempt.attempt(), ruling, score, place));
    }

    /** A player's new place, unless the recorded one stands. Their best attempt counts. */
    Optional<ContestEvent> place(String player) {
        Optional<AttemptId> placed = results.places().stream()
                .filter(place -> place.player().equals(player))
                .findFirst();
        // The attempt that holds the place is weighed first, so that only a better one takes it.
        Optional<AttemptId> best = Stream.concat(placed.stream(), contest.attemptsOf(player))
                .filter(attempt -> results.competes(player) && results.is(attempt, Ruling.COUNTED))
                .min(Comparator.comparing(this::scoreOf, BEST_FIRST));
        if (best.equals(placed)) {
            return Optional.empty();
        }
        return Optional.of(best.<ContestEvent>map(attempt -> new PlayerPlaced(
                        player, attempt.attempt(), placeAmong(results.places(), attempt, scoreOf(attempt))))
                .orElseGet(() -> new PlayerUnplaced(player)));
    }

    private Ruling onArrival(AttemptId attempt, GameFacts game) {
        if (!game.finished()) {
            return game.running() ? Ruling.RUNNING : Ruling.ABANDONED;
        }
        Optional<Score> score = game.score();
        if (score.isEmpty()) {
            return Ruling.SHORT;
        }
        var end = new RoundEnd(contest, contest.roundOf(attempt));
        if (end.isInTime(game.last().time())) {
            return onReview(attempt, game);
        }
        // Only a race's clock says when the keys were typed.
        boolean playedOn = game.start().signal() != null
                && end.moment().filter(score.get().finishedAt()::isAfter).isPresent();
        return playedOn ? Ruling.ABANDONED : Ruling.LATE;
    }

    /** Letting a late result count also answers a flag that says no more than that it was late. */
    private Ruling onReview(AttemptId attempt, GameFacts game) {
        return switch (game.review()) {
            case CLEAR, ACCEPTED -> Ruling.COUNTED;
            case PENDING -> isLetCount(attempt) && game.flaggedOnlyForLateKeys() ? Ruling.COUNTED : Ruling.PENDING;
            case VOIDED -> Ruling.VOIDED;
        };
    }

    private boolean isLetCount(AttemptId attempt) {
        return results.lateDecision(attempt).filter(LateResultDecided::counts).isPresent();
    }

    private int placeAmong(List<AttemptId> places, AttemptId attempt, Score score) {
        return 1
                + (int) places.stream()
                        .filter(other -> !other.player().equals(attempt.player()))
                        .filter(other -> BEST_FIRST.compare(scoreOf(other), score) < 0)
                        .count();
    }

    private Score scoreOf(AttemptId attempt) {
        return results.judgement(attempt).map(AttemptJudged::score).orElseThrow();
    }
}
