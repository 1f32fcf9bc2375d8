package dev.typeathon.command.fairplay;

import dev.typeathon.command.games.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Keys that were played without a pause, and when each reached the server.
 *
 * @param zero where the keys' time 0 lies on the server's clock
 */
record Stretch(List<Arrival> keys, Instant zero) {

    /** @param right whether the game took the key as a right character */
    record Arrival(Key key, boolean right, Instant at) {

        /** The key's time 0, if it had come without any delay. */
        Instant latestZero() {
            return at.minusMillis(key.millis());
        }
    }

    /**
     * For each key, how many milliseconds after its own time it came. A first key with others after it is left out: it
     * has the time at which its composition began, and cannot be sent until that is committed.
     */
    long[] lags() {
        return keys.stream()
                .skip(keys.size() > 1 ? 1 : 0)
                .mapToLong(
                        arrival -> Duration.between(zero, arrival.latestZero()).toMillis())
                .toArray();
    }

    /** The game's time from the first key to the last. */
    long millis() {
        return keys.get(keys.size() - 1).key().millis() - keys.get(0).key().millis();
    }

    Instant began() {
        return zero.plusMillis(keys.get(0).key().millis());
    }
}
