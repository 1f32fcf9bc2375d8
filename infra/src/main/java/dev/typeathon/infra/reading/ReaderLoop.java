package dev.typeathon.infra.reading;

import dev.typeathon.events.EventLog;
import dev.typeathon.ui.status.ReaderStatus;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one reader on a thread of its own. A reader that fails is tried again until it works. */
final class ReaderLoop {
    private static final Logger LOG = LoggerFactory.getLogger(ReaderLoop.class);
    private static final long IDLE_MILLIS = 100;
    private static final long AFTER_FAULT_MILLIS = 1_000;
    private static final long PATIENCE_MILLIS = 3_000;

    private final Reader reader;
    private final Claim claim;
    private final EventLog log;
    private final Thread thread;
    private final CountDownLatch stop = new CountDownLatch(1);
    private volatile @Nullable String fault;
    /** The end of the log, as of this node's latest step. */
    private long aim;

    ReaderLoop(Reader reader, Claim claim, EventLog log) {
        this.reader = reader;
        this.claim = claim;
        this.log = log;
        thread = new Thread(this::run, reader.name());
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    ReaderStatus status() {
        try {
            long position = reader.position();
            return new ReaderStatus(reader.name(), Math.max(0, log.head() - position), fault);
        } catch (RuntimeException e) {
            return new ReaderStatus(reader.name(), null, describe(e));
        }
    }

    private void run() {
        try {
            long rest = 0;
            while (!stop.await(rest, TimeUnit.MILLISECONDS)) {
                rest = step();
            }
            claim.release();
        } catch (InterruptedException | RuntimeException e) {
            LOG.debug("The claim on the {} is left to lapse.", reader.name(), e);
        }
    }

    /** Returns how long to rest before the next. */
    private long step() {
        try {
            boolean mine = claim.hold(reader::claimed);
            if (mine) {
                aim = log.head();
            }
            boolean more = mine && reader.advance(aim);
            // A step that waits long for a dead server loses the claim, and the next node may fare no better.
            if (fault != null && (mine || reader.position() >= aim)) {
                LOG.info("The {} works again.", reader.name());
                fault = null;
            }
            return more ? 0 : IDLE_MILLIS;
        } catch (Exception e) {
            if (fault == null && stop.getCount() > 0) {
                LOG.warn("The {} is held up, and will catch up later: {}", reader.name(), describe(e));
                LOG.debug("It failed here.", e);
            }
            fault = describe(e);
            return AFTER_FAULT_MILLIS;
        }
    }

    private static String describe(Exception e) {
        return Objects.requireNonNullElse(e.getMessage(), e.toString());
    }

    void stop() {
        stop.countDown();
        try {
            thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
    }
}
