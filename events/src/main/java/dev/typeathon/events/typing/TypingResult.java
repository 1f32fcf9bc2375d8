package dev.typeathon.events.typing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typing game's figures, to two decimals. */
public record TypingResult(
        boolean finished,
        long millis,
        double wpm,
        double raw,
        double accuracy,
        double consistency,
        int mistakes,
        int rightWords,
        List<String> mistyped,
        List<Point> series) {

    /** The figures so far at a whole second, and those of that second alone. */
    public record Point(
            int second,
            double wpm,
            double accuracy,
            double secondWpm,
            @Nullable Double secondAccuracy) {}
}
