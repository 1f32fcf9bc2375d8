package dev.typeathon.query.projecting;

import dev.typeathon.events.EventLog;
import dev.typeathon.query.store.DamagedDocument;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.RebuildProgress;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a sound generation in service and up to date. One node at a time runs it, on one thread. A rebuild takes turns
 * with the live projection, so the new generation is never behind the old one at the moment that it takes over.
 */
public final class Upkeep {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);

    /** How long a replaced generation stays, for the queries that began on it. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private static final Duration REPORT_EVERY = Duration.ofSeconds(2);

    private final EventLog log;
    private final Generations generations;
    private final Projector projector;
    private final InstantSource clock;

    private @Nullable Rebuild rebuild;
    private @Nullable String inspected;
    private @Nullable Instant sweepAt;
    private Instant reportAt = Instant.MIN;

    public Upkeep(EventLog log, Generations generations, List<Projection> projections, InstantSource clock) {
        this.log = log;
        this.generations = generations;
        this.projector = new Projector(log, projections);
        this.clock = clock;
        takeOver();
    }

    /** Forgets a rebuild of its own, which another node may have begun again meanwhile. */
    public void takeOver() {
        rebuild = null;
        inspected = null;
        sweepAt = clock.instant().plus(GRACE);
    }

    /** Does a step of work, and says whether more is waiting. */
    public boolean advance(long head) {
        Optional<Generation> serving = generations.inService();
        boolean behind = false;
        try {
            serving = serving.filter(this::sound);
            behind = serving.isPresent() && projector.advance(serving.get(), head) < head;
        } catch (DamagedDocument e) {
            withdraw(String.valueOf(e.getMessage()));
            serving = Optional.empty();
        }
        if (serving.isEmpty()) {
            RebuildProgress.request(generations);
        }
        boolean rebuilding = rebuild(head, serving);
        return behind || rebuilding;
    }

    private boolean sound(Generation generation) {
        if (generation.name().equals(inspected)) {
            return true;
        }
        if (!generation.isWhole()) {
            withdraw("A part of the read models is missing.");
            return false;
        }
        if (generation.position() > log.head()) {
            withdraw("The read models are ahead of the log.");
            return false;
        }
        inspected = generation.name();
        return true;
    }

    private void withdraw(String why) {
        LOG.warn("{} They are built again from the log.", why);
        generations.withdraw();
    }

    private boolean rebuild(long head, Optional<Generation> serving) {
        if (sweepAt != null && (serving.isEmpty() || !clock.instant().isBefore(sweepAt))) {
            generations.dropAllBut(serving.stream().toList());
            sweepAt = null;
        }
        Optional<RebuildProgress> wanted = RebuildProgress.latest(generations).filter(RebuildProgress::underWay);
        if (wanted.isEmpty() || sweepAt != null) {
            rebuild = null;
            return false;
        }
        if (rebuild == null || wanted.get().state() == RebuildProgress.State.WAITING) {
            generations.dropAllBut(serving.stream().toList());
            rebuild = new Rebuild(generations.create(), projector, clock);
        }
        return step(rebuild, head);
    }

    private boolean step(Rebuild running, long head) {
        // A step that fails leaves the new generation half-written, so it is carried on only after one that worked.
        rebuild = null;
        RebuildProgress progress;
        try {
            progress = running.step(head);
        } catch (RuntimeException e) {
            sweepAt = clock.instant();
            running.failure(head, e).publish(generations);
            throw e;
        }
        if (progress.underWay()) {
            rebuild = running;
        } else {
            generations.serve(running.generation());
            sweepAt = clock.instant().plus(GRACE);
        }
        report(progress.publish(generations));
        return progress.underWay();
    }

    private void report(RebuildProgress progress) {
        if (progress.head() > 0 && (!progress.underWay() || !clock.instant().isBefore(reportAt))) {
            LOG.info("{}", progress.summary());
            reportAt = clock.instant().plus(REPORT_EVERY);
        }
    }
}
