package dev.typeathon.query.store;

import com.mongodb.MongoException;
import dev.typeathon.events.EventLog;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The door through which every query reads the generation in service. */
public final class ReadModels {
    private static final String UNREACHABLE = "their database does not answer";
    private static final String BEING_BUILT = "they are being built from the log";
    private static final Duration CATCH_UP_LIMIT = Duration.ofSeconds(1);
    private static final Duration CATCH_UP_POLL = Duration.ofMillis(20);

    private final Generations generations;
    private final EventLog log;
    private final BooleanSupplier reachable;

    // A request that waits holds a thread that players' keys need, so only a few may wait at a time.
    private final Semaphore waiting = new Semaphore(8);

    /** @param reachable what the driver last knew of the database, so that no request waits for one that is down */
    public ReadModels(Generations generations, EventLog log, BooleanSupplier reachable) {
        this.generations = generations;
        this.log = log;
        this.reachable = reachable;
    }

    /**
     * Runs a query on one generation.
     *
     * @throws Unavailable if the database is down, or no generation that fits the log is in service yet
     */
    public <R> R read(Function<Generation, R> query) {
        return guarded(() -> {
            Generation serving = generations.inService().orElseThrow(() -> new Unavailable(BEING_BUILT, null));
            // Here too, since the projector may be on another node, or not have looked yet.
            serving.lineage().mustLieIn(log);
            return query.apply(serving);
        });
    }

    /** Like {@link #read}, but first gives the projector a moment, so that people see what they have just done. */
    public <R> R readFresh(Function<Generation, R> query) {
        return read(generation -> {
            awaitPosition(generation, log.head());
            return query.apply(generation);
        });
    }

    /** Asks whichever node projects to fill a new generation. One that is under way is joined instead. */
    public RebuildProgress rebuild() {
        return guarded(() -> RebuildProgress.request(generations));
    }

    public Optional<RebuildProgress> latestRebuild() {
        return guarded(() -> RebuildProgress.latest(generations));
    }

    private <R> R guarded(Supplier<R> work) {
        if (!reachable.getAsBoolean()) {
            throw new Unavailable(UNREACHABLE, null);
        }
        try {
            return work.get();
        } catch (MongoException e) {
            throw new Unavailable(UNREACHABLE, e);
        } catch (ForeignHistory e) {
            throw new Unavailable(BEING_BUILT, e);
        } catch (DamagedDocument e) {
            rebuild();
            throw new Unavailable("a stored document is damaged, so they are being built again", e);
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
