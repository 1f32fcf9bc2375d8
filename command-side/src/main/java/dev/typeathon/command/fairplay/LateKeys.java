package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Keys that came so long after their time that they could have been made up meanwhile. */
final class LateKeys implements Check {

    private static final long USUAL_LAG_MILLIS = 15_000;
    /** A long test meets more drops in the connection, and more work is lost with it. */
    private static final int PARTS_OF_THE_LIMIT = 10;

    private final Instant upSince;
    private final long mostLagMillis;

    /** An outage excuses the wait until its end, and no longer. */
    LateKeys(Instant upSince, Duration timeLimit) {
        this.mostLagMillis = Math.max(USUAL_LAG_MILLIS, timeLimit.toMillis() / PARTS_OF_THE_LIMIT);
        this.upSince = upSince;
    }

    @Override
    public Optional<Finding> examine(List<Stretch> game) {
        long worst = game.stream()
                .flatMapToLong(stretch -> Arrays.stream(stretch.lagsSince(upSince)))
                .max()
                .orElse(0);
        if (worst <= mostLagMillis) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                Referee.LATE_KEYS,
                String.format(
                        Locale.ROOT,
                        "Keys came up to %.1f s late while the server was up. The limit is %d s.",
                        worst / 1e3,
                        mostLagMillis / 1_000)));
    }
}
