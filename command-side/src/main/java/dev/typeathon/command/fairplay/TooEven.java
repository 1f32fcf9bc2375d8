package dev.typeathon.command.fairplay;

import dev.typeathon.command.fairplay.Stretch.Arrival;
import dev.typeathon.command.games.Variation;
import dev.typeathon.events.reviews.Finding;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A rhythm too even to be human. */
final class TooEven implements Check {

    private static final double LEAST_VARIATION = 0.15;
    private static final int FEWEST_KEYS = 50;

    @Override
    public Optional<Finding> examine(List<Stretch> game) {
        long[] gaps =
                game.stream().flatMapToLong(stretch -> gaps(stretch.keys())).toArray();
        int keys = gaps.length + 1;
        double variation = Variation.of(gaps).orElse(LEAST_VARIATION);
        if (keys < FEWEST_KEYS || variation >= LEAST_VARIATION) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                "too-even",
                String.format(
                        Locale.ROOT,
                        "The gaps between %d keys have a coefficient of variation of %.3f. Under %.2f is too even for a hand.",
                        keys,
                        variation,
                        LEAST_VARIATION)));
    }

    /** Characters that an input method has committed together have one time, and count as one key. */
    private static LongStream gaps(List<Arrival> keys) {
        return IntStream.range(1, keys.size())
                .filter(at -> !isHeldDown(keys, at))
                .mapToLong(at ->
                        keys.get(at).key().millis() - keys.get(at - 1).key().millis())
                .filter(gap -> gap > 0);
    }

    /** A keyboard repeats a held key as evenly as any script. */
    private static boolean isHeldDown(List<Arrival> keys, int at) {
        String key = keys.get(at).key().key();
        return at >= 2
                && keys.subList(at - 2, at).stream()
                        .allMatch(before -> before.key().key().equals(key));
    }
}
