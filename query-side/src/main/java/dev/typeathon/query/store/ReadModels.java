package dev.typeathon.query.store;

import com.mongodb.MongoException;
import dev.typeathon.events.EventLog;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;

/** The door through which every query reads the generation in service. */
public final class ReadModels {
    private static final String UNREACHABLE = "their database does not answer";
    private static final Duration CATCH_UP_LIMIT = Duration.ofSeconds(1);
    private static final Duration CATCH_UP_POLL = Duration.ofMillis(15);

    private final Generations generations;
    private final EventLog log;

    // Requests that wait here hold threads that players' keys need, so only a few may wait for anything.
    private final Semaphore probe = new Semaphore(1);
    private final Semaphore waiting = new Semaphore(8);
    private volatile boolean down;

    public ReadModels(Generations generations, EventLog log) {
        this.generations = generations;
        this.log = log;
    }

    /**
     * Runs a query on one generation.
     *
     * @throws Unavailable at once, if the database is known to be down and another request is already trying it
     */
    public <R> R read(Function<Generation, R> query) {
        return guarded(() -> query.apply(
                generations.inService().orElseThrow(() -> new Unavailable("they are being built from the log", null))));
    }

    /** Like {@link #read}, but first gives the projector a moment, so that people see what they have just done. */
    public <R> R readFresh(Function<Generation, R> query) {
        return read(generation -> {
            awaitPosition(generation, log.head());
            return query.apply(generation);
        });
    }

    /** Runs any work on the database, turning its faults into {@link Unavailable}. */
    public <R> R guarded(Supplier<R> work) {
        boolean probing = down;
        if (probing && !probe.tryAcquire()) {
            throw new Unavailable(UNREACHABLE, null);
        }
        try {
            down = probing && !answers();
            if (down) {
                throw new Unavailable(UNREACHABLE, null);
            }
            return work.get();
        } catch (MongoException e) {
            down = true;
            throw new Unavailable(UNREACHABLE, e);
        } catch (DamagedDocument e) {
            throw new Unavailable("a stored document is damaged, and an organiser has to rebuild them", e);
        } finally {
            if (probing) {
                probe.release();
            }
        }
    }

    private boolean answers() {
        try {
            generations.inService();
            return true;
        } catch (MongoException e) {
            return false;
        }
    }

    private void awaitPosition(Generation generation, long position) {
        if (!waiting.tryAcquire()) {
            return;
        }
        try {
            long deadline = System.nanoTime() + CATCH_UP_LIMIT.toNanos();
            while (generation.position() < position && System.nanoTime() - deadline < 0) {
                LockSupport.parkNanos(CATCH_UP_POLL.toNanos());
            }
        } finally {
            waiting.release();
        }
    }
}
