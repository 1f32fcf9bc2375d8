package dev.typeathon.command.contests;

import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.command.typing.Modes;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.AttemptJudged;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Score;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingResult;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The highest WPM wins, then the best accuracy, then whoever finished first. */
final class TypingYardstick implements Yardstick<Score> {
    private static final String NO_KEYS = KeyLedger.digest(List.of());

    private static final Comparator<Score> BEST_FIRST = Comparator.comparingDouble(Score::wpm)
            .thenComparingDouble(Score::accuracy)
            .reversed()
            .thenComparing(Score::finishedAt)
            .thenComparingLong(Score::position);

    @Override
    public Class<Score> kind() {
        return Score.class;
    }

    @Override
    public Comparator<Score> bestFirst() {
        return BEST_FIRST;
    }

    @Override
    public Optional<Score> measure(GameFacts game, RoundEnd end) {
        var start = (Started) game.start();
        LoggedEvent last = game.last();
        if (!(last.event() instanceof Finished finished && (finished.ranked() || countsAsPractice(start, finished)))) {
            return Optional.empty();
        }
        TypingResult result = finished.result();
        Instant finishedAt =
                start.signal() == null ? last.time() : start.signal().plusMillis(result.millis());
        return Optional.of(new Score(result.wpm(), result.accuracy(), finishedAt, last.position()));
    }

    @Override
    public Optional<Ruling> ifTooLate(GameFacts game, Score score, RoundEnd end) {
        if (end.isInTime(game.last().time())) {
            return Optional.empty();
        }
        // Only a race's clock says when the keys were typed.
        boolean playedOn = ((Started) game.start()).signal() != null
                && end.moment().filter(score.finishedAt()::isAfter).isPresent();
        return Optional.of(playedOn ? Ruling.ABANDONED : Ruling.LATE);
    }

    @Override
    public AttemptJudged judged(AttemptId attempt, Ruling ruling, @Nullable Score score, @Nullable Integer place) {
        return new AttemptJudged(attempt.player(), attempt.attempt(), ruling, score, place);
    }

    /** An organiser's own text and a race among friends are practice to the boards, and yet are what this contest is about. */
    private static boolean countsAsPractice(Started start, Finished finished) {
        return start.practice()
                && !finished.inputs().equals(NO_KEYS)
                && !Modes.endedTooSoon(start.mode(), finished.result().rightWords());
    }
}
