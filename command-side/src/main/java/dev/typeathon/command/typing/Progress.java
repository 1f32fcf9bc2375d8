package dev.typeathon.command.typing;

import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.MistakeMade;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How far a game has come.
 *
 * @param origin the time of the key or the signal that started the clock; none before that
 * @param lastKey the time of the latest key
 */
record Progress(
        Caret caret,
        @Nullable Long origin,
        long lastKey,
        int right,
        int typed,
        PersistentList<TimerTicked> ticks,
        PersistentList<MistakeMade> mistakes) {

    static final long SECOND = 1_000;

    static Progress atStart(boolean race) {
        return new Progress(
                Caret.START, race ? Long.valueOf(0) : null, 0, 0, 0, PersistentList.empty(), PersistentList.empty());
    }

    Progress after(TypingEvent event, Passage passage) {
        if (event instanceof KeyPressed key) {
            return after(key.millis(), caret.press(key.key(), passage));
        } else if (event instanceof TimerTicked tick) {
            return new Progress(caret, origin, lastKey, right, typed, ticks.and(tick), mistakes);
        } else if (event instanceof MistakeMade mistake) {
            return new Progress(caret, origin, lastKey, right, typed, ticks, mistakes.and(mistake));
        }
        return this;
    }

    /** The whole seconds that have been ticked. */
    int seconds() {
        return ticks.isEmpty() ? 0 : ticks.last().second();
    }

    /** The time, on the keys' axis, at which a second of the game is full. */
    long endOfSecond(int second) {
        return Objects.requireNonNullElse(origin, 0L) + second * SECOND;
    }

    /** The time from the start of the clock to the latest key or tick. */
    long elapsed() {
        return origin == null ? 0 : Math.max(lastKey - origin, seconds() * SECOND);
    }

    private Progress after(long millis, Caret.Stroke stroke) {
        boolean isRight = stroke.outcome() == KeyOutcome.RIGHT;
        if (!isRight && stroke.outcome() != KeyOutcome.WRONG) {
            return new Progress(stroke.caret(), origin, millis, right, typed, ticks, mistakes);
        }
        long start = Objects.requireNonNullElse(origin, millis);
        return new Progress(stroke.caret(), start, millis, isRight ? right + 1 : right, typed + 1, ticks, mistakes);
    }
}
