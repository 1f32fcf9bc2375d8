package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import java.util.List;
import java.util.Optional;

/** A speed beyond human records. */
final class TooFast implements Check {

    private static final int FASTEST_WPM = 350;
    private static final double MILLIS_A_KEY_AT_ONE_WPM = 12_000;
    private static final long SHORTEST_MILLIS = 1_000;

    @Override
    public Optional<Finding> examine(List<Stretch> game) {
        long right = game.stream()
                .flatMap(stretch -> stretch.keys().stream())
                .filter(Stretch.Arrival::right)
                .count();
        long millis = Math.max(
                SHORTEST_MILLIS, game.stream().mapToLong(Stretch::millis).sum());
        long wpm = Math.round(right * MILLIS_A_KEY_AT_ONE_WPM / millis);
        if (wpm <= FASTEST_WPM) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                "too-fast",
                "The right keys came at %s WPM. Over %s is beyond human records.".formatted(wpm, FASTEST_WPM)));
    }
}
