package dev.typeathon.infra.readmodels;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LogPage;
import dev.typeathon.infra.reading.PageSubscriber;
import dev.typeathon.query.projecting.Upkeep;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.Unavailable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;

/**
 * Keeps the read models in service up to date. Its token is the position that {@link Generation} commits with each
 * batch. With the embedded server it also loads and saves the checkpoint.
 */
final class LiveProjector implements PageSubscriber, ApplicationRunner, AutoCloseable {
    private static final Duration HEAD_START = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(25);

    /** A commit costs a dozen round trips however few games it has. So while games end together, more share each one. */
    private static final Duration PAUSE_WHEN_BUSY = Duration.ofMillis(350);

    private final ReadModelHome home;
    private final InstantSource clock;
    private final EventLog log;
    private final Upkeep upkeep;
    private final @Nullable Checkpoints checkpoints;
    private final SizeAdvice advice;
    private final Rebuilder rebuilder;
    private volatile CompletableFuture<Boolean> headStart = CompletableFuture.completedFuture(false);
    private boolean restored;
    private Instant pausedUntil = Instant.MIN;

    LiveProjector(ReadModelHome home, EventLog log, InstantSource clock) {
        this.home = home;
        this.clock = clock;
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
        try {
            return home.models().read(Generation::position);
        } catch (Unavailable e) {
            // Its message is for players, and health is read by whoever can mend the cause.
            throw home.trouble()
                    .<RuntimeException>map(why -> new IllegalStateException(why, e))
                    .orElse(e);
        }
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
            if (clock.instant().isBefore(pausedUntil)) {
                return OptionalLong.empty();
            }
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
            Instant began = clock.instant();
            upkeep.project(page);
            long ended = page.events().stream()
                    .filter(logged -> logged.event() instanceof GameEnded)
                    .count();
            if (ended > 1 && page.upTo() == page.head()) {
                pausedUntil = began.plus(PAUSE_WHEN_BUSY);
            }
        }
    }

    @Override
    public void released() {
        rebuilder.allow(false);
    }

    /**
     * The read models for people's queries. In the node's first moment those wait for the projector, so that a small
     * store's boards are there for the first request, and yet the node is ready for games without them.
     */
    ReadModels models() {
        return home.modelsAfter(() -> headStart.join());
    }

    @Override
    public void run(ApplicationArguments arguments) {
        long head = log.head();
        var caughtUp =
                new CompletableFuture<Boolean>().completeOnTimeout(false, HEAD_START.toMillis(), TimeUnit.MILLISECONDS);
        headStart = caughtUp;
        Background.threads("head-start").execute(() -> {
            while (!caughtUp.isDone() && !hasReached(head)) {
                LockSupport.parkNanos(POLL.toNanos());
            }
            caughtUp.complete(true);
        });
    }

    private boolean hasReached(long head) {
        try {
            return home.models().read(Generation::position) >= head;
        } catch (RuntimeException e) {
            // Whatever it is, the projector meets it too, and reports it.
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
