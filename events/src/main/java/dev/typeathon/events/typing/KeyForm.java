package dev.typeathon.events.typing;

import com.fasterxml.jackson.annotation.JsonFormat;

/**
 * How a key, or a pair of letters, has gone lately. Older presses fade as newer ones come, so these are not whole numbers.
 *
 * @param timed the right presses that directly followed another right press
 * @param millis the time that those took
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record KeyForm(double due, double missed, double timed, double millis) {

    public static final KeyForm NONE = new KeyForm(0, 0, 0, 0);

    /** After this many newer presses, an older one weighs 1/e. */
    private static final double MEMORY = 40;

    public KeyForm followedBy(KeyForm later) {
        double kept = StrictMath.exp(-later.due / MEMORY);
        return new KeyForm(
                hundredths(due * kept + later.due),
                hundredths(missed * kept + later.missed),
                hundredths(timed * kept + later.timed),
                hundredths(millis * kept + later.millis));
    }

    private static double hundredths(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
