package dev.typeathon.query.classes;

import dev.typeathon.query.typing.KeyFigures;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A key with which a class has trouble, over all its pupils' games.
 *
 * @param millis the mean time of a right press
 */
public record WeakKey(String key, double missedPercent, double millis) {
    private static final int LISTED = 6;

    /** Fewer presses than these say nothing. */
    private static final int FEWEST_PRESSES = 10;

    /** A miss costs the wrong key, noticing it, the backspace and the right key. */
    private static final int PRESSES_LOST_BY_A_MISS = 4;

    /** The weakest first. */
    static List<WeakKey> among(Collection<Share> pupils) {
        Map<String, KeyFigures> sum = pupils.stream().map(Share::keys).reduce(Map.of(), KeyFigures::sum);
        return sum.entrySet().stream()
                .filter(key -> key.getValue().due() >= FEWEST_PRESSES)
                .map(key -> new WeakKey(
                        key.getKey(),
                        key.getValue().missedPercent(),
                        key.getValue().meanMillis().orElse(0)))
                .sorted(Comparator.comparingDouble(WeakKey::cost).reversed())
                .limit(LISTED)
                .toList();
    }

    private double cost() {
        return millis * (1 + PRESSES_LOST_BY_A_MISS * missedPercent / 100);
    }
}
