package dev.typeathon.infra.games;

import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.infra.store.Notes;
import dev.typeathon.infra.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.springframework.stereotype.Component;

/**
 * Finds outages by writing to the store at a steady beat. A start, a laptop that slept and a database that was away
 * all show as a gap between two beats. The end of the latest gap is kept in the store, where every node finds it.
 */
@Component
public final class Heartbeat implements Uptime {

    static final int BEAT_SECONDS = 3;

    /** The checks allow for a shorter stall anyway. */
    private static final Duration LONGEST_GAP = Duration.ofSeconds(10);

    private static final String UP_SINCE = "up-since";

    private final Notes notes;
    private final InstantSource clock;
    private volatile Instant lastBeat = Instant.EPOCH;

    Heartbeat(Store store, InstantSource clock) {
        this.notes = store.notes();
        this.clock = clock;
    }

    void beat() {
        notes.put("last-beat", clock.instant().toString());
        // Read after the write, which is where a stalled store makes this wait.
        Instant now = clock.instant();
        if (isStale(now)) {
            notes.put(UP_SINCE, now.toString());
        }
        lastBeat = now;
    }

    /** Keys wait for an overloaded server as they do for one that is down, so this is an outage too. */
    public void overloaded() {
        lastBeat = Instant.EPOCH;
    }

    @Override
    public Instant since() {
        Instant now = clock.instant();
        return isStale(now) ? now : notes.get(UP_SINCE).map(Instant::parse).orElse(now);
    }

    private boolean isStale(Instant now) {
        return lastBeat.plus(LONGEST_GAP).isBefore(now);
    }
}
