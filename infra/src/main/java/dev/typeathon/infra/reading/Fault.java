package dev.typeathon.infra.reading;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What holds one subscriber up on this node, if anything. It is logged once, however often the work is tried. */
final class Fault {
    private static final Logger LOG = LoggerFactory.getLogger(Fault.class);

    private final Subscriber subscriber;
    private volatile @Nullable String sentence;
    /** The end of the log, as of this node's latest try. */
    private volatile long aim;

    Fault(Subscriber subscriber) {
        this.subscriber = subscriber;
    }

    static String describe(Exception cause) {
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }

    @Nullable
    String sentence() {
        return sentence;
    }

    void aimAt(long head) {
        aim = head;
    }

    void report(Exception cause) {
        if (sentence == null) {
            LOG.warn(
                    "The event processor {} is held up, and will catch up later: {}",
                    subscriber.name(),
                    describe(cause));
            LOG.debug("It failed here.", cause);
        }
        sentence = describe(cause);
        subscriber.failed(cause);
    }

    synchronized void clear() {
        if (sentence != null) {
            LOG.info("The event processor {} works again.", subscriber.name());
            sentence = null;
        }
    }

    /** A failure gives the claim up, and the next node may fare no better. So the fault stays until the work is done. */
    void clearIfDoneElsewhere(long position) {
        if (position >= aim) {
            clear();
        }
    }
}
