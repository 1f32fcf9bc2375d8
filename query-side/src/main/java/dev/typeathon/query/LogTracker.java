package dev.typeathon.query;

import dev.typeathon.events.EventLog;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one thing in memory up with the log. Whoever asks does the reading, so what nobody watches costs nothing. The
 * thing may be used only under this object's lock.
 */
public abstract class LogTracker<T> {
    /** Further behind than this, reading its own streams again is quicker than following everyone's. */
    private static final long MOST_BEHIND = 100_000;

    protected final EventLog log;
    protected final InstantSource clock;
    private final AtomicLong readsBegun = new AtomicLong();
    private @Nullable T tracked;
    private long position;
    private long lastReadDone;
    private Instant followedAt = Instant.MIN;

    protected LogTracker(EventLog log, InstantSource clock) {
        this.log = log;
        this.clock = clock;
    }

    /** Reads it from its own streams, which hold at least the log up to this position. */
    protected abstract Optional<T> load(long head);

    /** Gives it the events after one position, at least up to another, and returns how far that came. */
    protected abstract long catchUp(T known, long after, long head);

    /** Reads the log to its end, and returns that position. Those who wait for their turn together share one read. */
    public final long followToEnd() {
        long begunBefore = readsBegun.get();
        synchronized (this) {
            if (lastReadDone <= begunBefore) {
                follow();
            }
            return position;
        }
    }

    /** @param mostStale how long ago the log may last have been read */
    protected final synchronized Optional<T> current(Duration mostStale) {
        if (tracked == null || isStale(followedAt, mostStale)) {
            follow();
        }
        return lastRead();
    }

    protected final synchronized Optional<T> lastRead() {
        return Optional.ofNullable(tracked);
    }

    protected final boolean isStale(Instant since, Duration mostStale) {
        Instant now = clock.instant();
        return now.isBefore(since) || !now.minus(mostStale).isBefore(since);
    }

    private void follow() {
        long read = readsBegun.incrementAndGet();
        long head = log.head();
        T known = tracked;
        // A read that fails half-way leaves nothing behind, and the next one starts again.
        tracked = null;
        if (known == null || head - position > MOST_BEHIND) {
            known = load(head).orElse(null);
        } else if (head > position) {
            position = catchUp(known, position, head);
        }
        position = Math.max(position, head);
        tracked = known;
        lastReadDone = read;
        followedAt = clock.instant();
    }
}
