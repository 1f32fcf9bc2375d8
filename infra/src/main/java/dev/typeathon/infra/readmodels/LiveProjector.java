package dev.typeathon.infra.readmodels;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.infra.reading.PageSubscriber;
import dev.typeathon.query.projecting.Upkeep;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Unavailable;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;

/**
 * Keeps the read models in service up to date. Its token is the position that {@link Generation} commits with each
 * batch. With the embedded server it also loads and saves the checkpoint.
 */
final class LiveProjector implements PageSubscriber, ApplicationRunner, AutoCloseable {
    private static final Duration HEAD_START = Duration.ofSeconds(2);
    private static final long POLL_MILLIS = 25;

    private final ReadModelHome home;
    private final EventLog log;
    private final Upkeep upkeep;
    private final @Nullable Checkpoints checkpoints;
    private final SizeAdvice advice;
    private final Rebuilder rebuilder;
    private boolean restored;

    LiveProjector(ReadModelHome home, EventLog log, InstantSource clock) {
        this.home = home;
        this.log = log;
        checkpoints = home.checkpoints(clock).orElse(null);
        var projections = new ArrayList<>(ProjectionRegistry.over(log));
        if (checkpoints != null) {
            projections.add(checkpoints);
        }
        advice = new SizeAdvice(home.generations(), clock);
        upkeep = new Upkeep(log, home.generations(), projections, clock);
        rebuilder = new Rebuilder(upkeep, home.models());
    }

    @Override
    public String name() {
        return "projector";
    }

    Rebuilder rebuilder() {
        return rebuilder;
    }

    @Override
    public TokenHome tokenHome() {
        return TokenHome.ITS_DATA;
    }

    @Override
    public long position(OptionalLong token) {
        return home.models().read(Generation::position);
    }

    @Override
    public void claimed() {
        synchronized (upkeep) {
            upkeep.takeOver();
        }
    }

    @Override
    public OptionalLong resumeAt(OptionalLong reached, long head) {
        synchronized (upkeep) {
            if (checkpoints != null && !restored) {
                // Here and not in the constructor, so that people can play while a large checkpoint loads.
                checkpoints.restore(home.database(), head);
                restored = true;
            }
            OptionalLong position = upkeep.livePosition();
            rebuilder.allow(true);
            if (checkpoints != null) {
                checkpoints.takeIfDue();
                advice.giveIfDue();
            }
            return position;
        }
    }

    @Override
    public void accept(LogPage page) {
        synchronized (upkeep) {
            upkeep.project(page);
        }
    }

    @Override
    public void released() {
        rebuilder.allow(false);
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
            return position(OptionalLong.empty()) >= head;
        } catch (Unavailable e) {
            return false;
        }
    }

    @Override
    public void close() {
        synchronized (upkeep) {
            if (checkpoints != null) {
                checkpoints.close();
            }
        }
    }
}
