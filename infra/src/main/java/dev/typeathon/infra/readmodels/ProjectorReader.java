package dev.typeathon.infra.readmodels;

import dev.typeathon.events.EventLog;
import dev.typeathon.infra.reading.Reader;
import dev.typeathon.query.projecting.Upkeep;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Unavailable;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;

/** The projector, as one of the log's readers. With the embedded server it also loads and saves the checkpoint. */
final class ProjectorReader implements Reader, ApplicationRunner, AutoCloseable {
    private static final Duration HEAD_START = Duration.ofSeconds(2);
    private static final long POLL_MILLIS = 25;

    private final ReadModelHome home;
    private final EventLog log;
    private final Upkeep upkeep;
    private final @Nullable Checkpoints checkpoints;
    private final SizeAdvice advice;
    private boolean restored;

    ProjectorReader(ReadModelHome home, EventLog log, InstantSource clock) {
        this.home = home;
        this.log = log;
        checkpoints = home.checkpoints(clock).orElse(null);
        var projections = new ArrayList<>(ProjectionRegistry.over(log));
        if (checkpoints != null) {
            projections.add(checkpoints);
        }
        advice = new SizeAdvice(home.generations(), clock);
        upkeep = new Upkeep(log, home.generations(), projections, clock);
    }

    @Override
    public String name() {
        return "projector";
    }

    @Override
    public long position() {
        return home.models().read(Generation::position);
    }

    @Override
    public synchronized void claimed() {
        upkeep.takeOver();
    }

    @Override
    public synchronized boolean advance(long head) {
        if (checkpoints != null && !restored) {
            // Here and not in the constructor, so that people can play while a large checkpoint loads.
            checkpoints.restore(home.database(), head);
            restored = true;
        }
        boolean more = upkeep.advance(head);
        if (checkpoints != null) {
            checkpoints.takeIfDue();
            advice.giveIfDue();
        }
        return more;
    }

    /** Holds back the node's readiness for a moment, in which a small store's boards are there for the first request. */
    @Override
    public void run(ApplicationArguments arguments) throws InterruptedException {
        long deadline = System.nanoTime() + HEAD_START.toNanos();
        long head = log.head();
        while (!hasReached(head) && System.nanoTime() - deadline < 0) {
            Thread.sleep(POLL_MILLIS);
        }
    }

    private boolean hasReached(long head) {
        try {
            return position() >= head;
        } catch (Unavailable e) {
            return false;
        }
    }

    @Override
    public synchronized void close() {
        if (checkpoints != null) {
            checkpoints.close();
        }
    }
}
