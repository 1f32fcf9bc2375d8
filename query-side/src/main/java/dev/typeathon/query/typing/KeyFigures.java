package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How one key of the keyboard went, over all the times that it was due.
 *
 * @param timed the right presses that directly followed another right press
 * @param millis the time that those took
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record KeyFigures(int due, int missed, int timed, long millis) {
    /** A longer wait is a pause, and says nothing about the key. */
    private static final long LONGEST_WAIT = 2000;

    /** Only for the characters of a plain keyboard, so that the map has a bound; capitals count with their letter. */
    static Map<String, KeyFigures> of(List<TypingEvent.KeyPressed> presses) {
        var keys = new TreeMap<String, KeyFigures>();
        TypingEvent.KeyPressed previous = null;
        for (TypingEvent.KeyPressed press : presses) {
            String due = press.expected();
            boolean typed = press.outcome() == KeyOutcome.RIGHT || press.outcome() == KeyOutcome.WRONG;
            if (typed && due != null && due.length() == 1 && due.charAt(0) <= '~') {
                keys.merge(due.toLowerCase(Locale.ROOT), of(previous, press), KeyFigures::plus);
            }
            previous = press;
        }
        return keys;
    }

    private static KeyFigures of(TypingEvent.@Nullable KeyPressed previous, TypingEvent.KeyPressed press) {
        if (press.outcome() == KeyOutcome.WRONG) {
            return new KeyFigures(1, 1, 0, 0);
        }
        if (previous == null
                || previous.outcome() != KeyOutcome.RIGHT
                || press.millis() - previous.millis() > LONGEST_WAIT) {
            return new KeyFigures(1, 0, 0, 0);
        }
        return new KeyFigures(1, 0, 1, press.millis() - previous.millis());
    }

    public KeyFigures plus(KeyFigures other) {
        return new KeyFigures(due + other.due, missed + other.missed, timed + other.timed, millis + other.millis);
    }

    public double missedPercent() {
        return 100.0 * missed / due;
    }

    public OptionalDouble meanMillis() {
        return timed == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) millis / timed);
    }
}
