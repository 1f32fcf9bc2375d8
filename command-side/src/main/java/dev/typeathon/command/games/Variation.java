package dev.typeathon.command.games;

import java.util.Arrays;
import java.util.OptionalDouble;

/** The coefficient of variation: a population's standard deviation over its mean. */
public final class Variation {

    private Variation() {}

    /** Empty where it has no meaning: with no values, or a mean of zero. */
    public static OptionalDouble of(long[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        if (mean == 0) {
            return OptionalDouble.empty();
        }
        double squares = Arrays.stream(values)
                .mapToDouble(value -> (value - mean) * (value - mean))
                .sum();
        return OptionalDouble.of(Math.sqrt(squares / values.length) / mean);
    }
}
