package dev.typeathon.command.contests;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.LateResultDecided;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.PlayerUnplaced;
import dev.typeathon.events.contests.Judgement;
import dev.typeathon.events.contests.Merit;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether an attempt counts, and where it stands. */
final class Scoring<M extends Merit> {
    private final ContestRules contest;
    private final Results results;
    private final Yardstick<M> yardstick;

    private Scoring(ContestRules contest, Yardstick<M> yardstick) {
        this.contest = contest;
        this.results = contest.results();
        this.yardstick = yardstick;
    }

    static Scoring<?> of(ContestRules contest, Evidence evidence) {
        return contest.programme().setup().game() == GameKind.BOMB
                ? new Scoring<>(contest, new BombYardstick(evidence))
                : new Scoring<>(contest, new TypingYardstick());
    }

    /** The new judgement on an attempt, unless the recorded one stands. */
    Optional<ContestEvent> judge(AttemptId attempt, GameFacts game) {
        Optional<Judgement> before = results.judgement(attempt);
        Ruling was = before.map(Judgement::ruling).orElse(Ruling.RUNNING);
        var end = new RoundEnd(contest, contest.roundOf(attempt));
        Optional<M> measured = recordedScoreOf(attempt).or(() -> yardstick.measure(game, end));
        Ruling ruling = switch (was) {
            case RUNNING -> onArrival(attempt, game, measured, end);
            case ABANDONED, SHORT -> was;
            case LATE -> isLetCount(attempt) ? onReview(attempt, game) : was;
            case COUNTED, PENDING, VOIDED -> onReview(attempt, game);
        };
        if (before.isPresent() && ruling == was) {
            return Optional.empty();
        }
        M score = ruling == Ruling.ABANDONED ? null : measured.orElse(null);
        Integer place = null;
        if (ruling == Ruling.COUNTED) {
            place = placeAmong(results.placesIn(attempt.attempt()), attempt, Objects.requireNonNull(score));
        }
        return Optional.of(yardstick.judged(attempt, ruling, score, place));
    }

    /** A player's new place, unless the recorded one stands. Their best attempt counts. */
    Optional<ContestEvent> place(String player) {
        Optional<AttemptId> placed = results.places().stream()
                .filter(place -> place.player().equals(player))
                .findFirst();
        // The attempt that holds the place is weighed first, so that only a better one takes it.
        Optional<AttemptId> best = Stream.concat(placed.stream(), contest.attemptsOf(player))
                .filter(attempt -> results.competes(player) && results.is(attempt, Ruling.COUNTED))
                .min(Comparator.comparing(this::scoreOf, yardstick.bestFirst()));
        if (best.equals(placed)) {
            return Optional.empty();
        }
        return Optional.of(best.<ContestEvent>map(attempt -> new PlayerPlaced(
                        player, attempt.attempt(), placeAmong(results.places(), attempt, scoreOf(attempt))))
                .orElseGet(() -> new PlayerUnplaced(player)));
    }

    private Ruling onArrival(AttemptId attempt, GameFacts game, Optional<M> measured, RoundEnd end) {
        if (!game.finished()) {
            return game.running() ? Ruling.RUNNING : Ruling.ABANDONED;
        }
        return measured.map(score -> yardstick.ifTooLate(game, score, end).orElseGet(() -> onReview(attempt, game)))
                .orElse(Ruling.SHORT);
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

    private int placeAmong(List<AttemptId> places, AttemptId attempt, M score) {
        return 1
                + (int) places.stream()
                        .filter(other -> !other.player().equals(attempt.player()))
                        .filter(other -> yardstick.bestFirst().compare(scoreOf(other), score) < 0)
                        .count();
    }

    private M scoreOf(AttemptId attempt) {
        return recordedScoreOf(attempt).orElseThrow();
    }

    private Optional<M> recordedScoreOf(AttemptId attempt) {
        return results.judgement(attempt).map(Judgement::score).map(yardstick.kind()::cast);
    }
}
