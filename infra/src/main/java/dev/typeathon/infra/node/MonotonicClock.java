package dev.typeathon.infra.node;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.function.LongSupplier;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.tokenstore.AbstractTokenEntry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The wall clock, except that it never runs backwards. It follows a step forward at once. After a step back it goes on
 * by the machine's timer, very slightly slow, until the wall clock has caught up.
 */
final class MonotonicClock implements InstantSource {
    private static final Logger LOG = LoggerFactory.getLogger(MonotonicClock.class);

    /** It gives up one part in this many: 1.8 s an hour, within the 2 s that a game's keys may be early. */
    private static final long SLEW = 2_000;

    private static final Duration WORTH_A_WARNING = Duration.ofSeconds(2);

    /** More than a clock that was set in the wrong time zone can be out by. */
    private static final Duration LONGEST_INHERITED_LEAD = Duration.ofHours(27);

    private final InstantSource wall;
    private final LongSupplier nanoTime;
    private Instant anchor;
    private long anchorNanos;
    private boolean warned;

    /**
     * @param nanoTime a timer that nobody sets, as {@link System#nanoTime} is
     * @param stored the time of the log's newest event, from which it goes on unless that is far in the future. Such a
     *     time is passed over, since a machine's clock can be put right, and a log cannot.
     */
    MonotonicClock(InstantSource wall, LongSupplier nanoTime, Instant stored) {
        this.wall = wall;
        this.nanoTime = nanoTime;
        Instant now = wall.instant();
        boolean credible = stored.isBefore(now.plus(LONGEST_INHERITED_LEAD));
        if (!credible) {
            LOG.warn(
                    "The newest event is dated {}, but this machine's clock says {}. The server goes by the clock: set it, if it is wrong.",
                    stored,
                    now);
        }
        anchor = credible && stored.isAfter(now) ? stored : now;
        anchorNanos = nanoTime.getAsLong();
    }

    /** A node's clock. Axon dates events and claims by static fields, so this becomes its clock too. */
    static Clock install(InstantSource wall, EventLog log) {
        Instant stored = log.lastUpTo(log.head()).map(LoggedEvent::time).orElse(Instant.EPOCH);
        Clock clock = new MonotonicClock(wall, System::nanoTime, stored).withZone(ZoneOffset.UTC);
        GenericEventMessage.clock = clock;
        AbstractTokenEntry.clock = clock;
        return clock;
    }

    @Override
    public synchronized Instant instant() {
        Instant now = wall.instant();
        long nanos = nanoTime.getAsLong();
        long elapsed = nanos - anchorNanos;
        Instant carried = anchor.plusNanos(elapsed - elapsed / SLEW);
        if (now.isBefore(carried)) {
            warnOfLead(now, carried);
            return carried;
        }
        anchor = now;
        anchorNanos = nanos;
        warned = false;
        return now;
    }

    private void warnOfLead(Instant now, Instant carried) {
        if (!warned && carried.isAfter(now.plus(WORTH_A_WARNING))) {
            warned = true;
            LOG.warn(
                    "This machine's clock has gone back by {} s. The server's time goes on from {}, so that games do.",
                    Duration.between(now, carried).toSeconds(),
                    carried);
        }
    }
}
