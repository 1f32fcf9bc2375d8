package dev.typeathon.infra.http;

import java.time.Duration;

/**
 * How long a body may take. A small one has the grace period, and a large one earns more time as it arrives.
 *
 * @param grace also the longest pause
 */
record BodyDeadline(Duration grace, int kilobytesASecond) {
    static final BodyDeadline USUAL = new BodyDeadline(Duration.ofSeconds(20), 10);

    /** Counted from the end of the headers, as is {@code elapsed}, when the latest of these bytes came. */
    Duration after(long bytes, Duration elapsed) {
        Duration earned = Duration.ofMillis(bytes * 1_000 / (kilobytesASecond * 1024L));
        return grace.plus(earned.compareTo(elapsed) < 0 ? earned : elapsed);
    }

    String missed() {
        return "The body came too slowly. It has %d s and 1 s more for each %d KB, and may pause for %1$d s at most."
                .formatted(grace.toSeconds(), kilobytesASecond);
    }
}
