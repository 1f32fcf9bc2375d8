package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Keys that came so long after their time that they could have been made up meanwhile. */
final class LateKeys implements Check {

    private static final long MOST_LAG_MILLIS = 15_000;

    private final Instant upSince;

    /** An outage excuses the wait until its end, and no longer. */
    LateKeys(Instant upSince) {
        this.upSince = upSince;
    }

    @Override
    public Optional<Finding> examine(List<Stretch> game) {
        long worst = game.stream()
                .flatMapToLong(stretch -> Arrays.stream(stretch.lagsSince(upSince)))
                .max()
                .orElse(0);
        if (worst <= MOST_LAG_MILLIS) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                Referee.LATE_KEYS,
                String.format(
                        Locale.ROOT,
                        "Keys came up to %.1f s late while the server was up. The limit is %d s.",
                        worst / 1e3,
                        MOST_LAG_MILLIS / 1_000)));
    }
}
