package dev.typeathon.command.fairplay;

import dev.typeathon.command.games.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Keys that were played without a pause, and when each reached the server.
 *
 * @param zero where the keys' time 0 lies on the server's clock
 * @param race whether a signal started the clock
 */
record Stretch(List<Arrival> keys, Instant zero, boolean race) {

    /** @param right whether the game took the key as a right character */
    record Arrival(Key key, boolean right, Instant at) {

        /** The key's time 0, if it had come without any delay. */
        Instant latestZero() {
            return at.minusMillis(key.millis());
        }
    }

    /**
     * For each key, how many milliseconds after its own time it came. Outside a race, a first key with others after it
     * is left out: it has the time at which its composition began, and cannot be sent until that is committed.
     */
    long[] lags() {
        return lagsBy(arrival -> Duration.between(zero, arrival.latestZero()).toMillis());
    }

    /** The part of each of the {@link #lags} that lies after a moment. */
    long[] lagsSince(Instant moment) {
        return lagsBy(arrival -> Math.min(
                Duration.between(zero, arrival.latestZero()).toMillis(),
                Duration.between(moment, arrival.at()).toMillis()));
    }

    private long[] lagsBy(ToLongFunction<Arrival> lag) {
        return keys.stream()
                .skip(!race && keys.size() > 1 ? 1 : 0)
                .mapToLong(lag)
                .toArray();
    }

    /** The game's time from the first key to the last. A racer's first commit was composed from the signal on. */
    long millis() {
        long first = keys.get(0).key().millis();
        boolean composed = race && keys.size() > 1 && keys.get(1).key().millis() == first;
        return keys.get(keys.size() - 1).key().millis() - (composed ? 0 : first);
    }

    Instant began() {
        return zero.plusMillis(keys.get(0).key().millis());
    }
}
