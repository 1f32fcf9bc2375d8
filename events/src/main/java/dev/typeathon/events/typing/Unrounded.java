package dev.typeathon.events.typing;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import java.util.List;

/**
 * A game's speed and accuracy before its {@link TypingResult} rounded them. Pages round from these, since 127 right of
 * 129 is stored as 98.45 and is nearer to 98.4 than to 98.5. Each is one division of whole numbers, as in the browser.
 */
public record Unrounded(double wpm, double accuracy) {
    private static final double MILLIS_A_CHARACTER_AT_ONE_WPM = 12_000;
    private static final long SHORTEST_MILLIS = 1_000;
    private static final double MOST_LOST_BY_ROUNDING = 0.005_001;

    /** @param stream the whole game, with its keys */
    public static Unrounded of(TypingResult result, List<LoggedEvent> stream) {
        return of(
                result,
                stream.stream()
                        .filter(logged -> logged.event() instanceof KeyPressed key && key.outcome() == KeyOutcome.RIGHT)
                        .count());
    }

    /** @param right how many characters were typed right */
    public static Unrounded of(TypingResult result, long right) {
        return new Unrounded(
                speed(result.wpm(), result.millis()),
                behind(result.accuracy(), 100.0 * right / (right + result.mistakes())));
    }

    /** In a game of under 20 minutes, only one count of characters gives these two decimals. Else it takes the nearest. */
    public static double speed(double storedWpm, long millis) {
        long time = Math.max(millis, SHORTEST_MILLIS);
        long characters = Math.round(storedWpm * time / MILLIS_A_CHARACTER_AT_ONE_WPM);
        return behind(storedWpm, characters * MILLIS_A_CHARACTER_AT_ONE_WPM / time);
    }

    /** The stored figure is the one that counts, so it stands if the counts give another, or none. */
    public static double behind(double stored, double fromCounts) {
        return Math.abs(fromCounts - stored) <= MOST_LOST_BY_ROUNDING ? fromCounts : stored;
    }
}
