package dev.typeathon.query.typing;

import dev.typeathon.events.typing.Idleness;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.SuddenDeath;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingResult;
import java.util.List;

/**
 * How much typing went into a game.
 *
 * @param millis its time without the pauses
 * @param idle whether it ran out by itself, as {@link Idleness} has it
 * @param tooShort whether it is a sudden death that ended too soon to rank
 */
public record Effort(long millis, boolean idle, boolean tooShort) {
    /** Long enough for a beginner to find a key. */
    private static final long LONGEST_WAIT = 10_000;

    static Effort of(Started start, TypingResult result, List<KeyPressed> presses) {
        List<Long> times = presses.stream()
                .dropWhile(press -> press.outcome() == KeyOutcome.IGNORED)
                .map(KeyPressed::millis)
                .toList();
        long span = times.isEmpty() ? 0 : times.get(times.size() - 1) - times.get(0);
        boolean idle = Idleness.of(start, result.millis(), span);
        long millis = idle ? 0 : unlessPause(Math.max(0, result.millis() - span));
        for (int index = 1; index < times.size(); index++) {
            millis += unlessPause(times.get(index) - times.get(index - 1));
        }
        return new Effort(millis, idle, SuddenDeath.endedTooSoon(start.mode(), result.rightWords()));
    }

    private static long unlessPause(long wait) {
        return wait > LONGEST_WAIT ? 0 : wait;
    }
}
