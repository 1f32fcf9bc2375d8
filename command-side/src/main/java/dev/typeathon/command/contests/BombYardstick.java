package dev.typeathon.command.contests;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEnd;
import dev.typeathon.events.bomb.BombEvent.AttemptStarted;
import dev.typeathon.events.bomb.BombEvent.Defused;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.BombScore;
import dev.typeathon.events.contests.ContestEvent.BombAttemptJudged;
import dev.typeathon.events.contests.Ruling;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The highest score wins, then the most bombs defused, then the city that stood longest. */
final class BombYardstick implements Yardstick<BombScore> {
    private static final Comparator<BombScore> BEST_FIRST = Comparator.comparingInt(BombScore::score)
            .thenComparingInt(BombScore::defused)
            .thenComparingLong(BombScore::millis)
            .reversed()
            .thenComparingLong(BombScore::position);

    private final Evidence evidence;

    BombYardstick(Evidence evidence) {
        this.evidence = evidence;
    }

    @Override
    public Class<BombScore> kind() {
        return BombScore.class;
    }

    @Override
    public Comparator<BombScore> bestFirst() {
        return BEST_FIRST;
    }

    /** A game hears of a stop a moment after it. What was defused in that moment is not part of the round. */
    @Override
    public Optional<BombScore> measure(GameFacts game, RoundEnd end) {
        LoggedEvent last = game.last();
        if (!(last.event() instanceof BombEnd ended)) {
            return Optional.empty();
        }
        Instant signal = ((AttemptStarted) game.start()).signal();
        long millis =
                end.moment().map(at -> Duration.between(signal, at).toMillis()).orElse(Long.MAX_VALUE);
        if (ended.millis() <= millis) {
            BombResult result = ended.result();
            return Optional.of(new BombScore(result.score(), result.defused(), ended.millis(), last.position()));
        }
        if (millis < 0) {
            return Optional.empty();
        }
        Optional<Defused> defusal = evidence.lastDefusal(last.stream(), millis);
        return Optional.of(new BombScore(
                defusal.map(Defused::score).orElse(0),
                defusal.map(Defused::bomb).orElse(0),
                millis,
                last.position()));
    }

    /** None is late: the contest waits for every game, and a game whose keys stay away is ended without them. */
    @Override
    public Optional<Ruling> ifTooLate(GameFacts game, BombScore score, RoundEnd end) {
        return Optional.empty();
    }

    @Override
    public BombAttemptJudged judged(
            AttemptId attempt, Ruling ruling, @Nullable BombScore score, @Nullable Integer place) {
        return new BombAttemptJudged(attempt.player(), attempt.attempt(), ruling, score, place);
    }
}
