package dev.typeathon.query.projecting;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.query.store.DamagedDocument;
import dev.typeathon.query.store.ForeignHistory;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.RebuildProgress;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a sound generation in service and up to date. One node at a time runs it, one call at a time. The live
 * generation and a rebuild each say where they are, and are given the page of the log that follows.
 */
public final class Upkeep {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);

    /** How long a replaced generation stays, for the queries that began on it. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private static final Duration REPORT_EVERY = Duration.ofSeconds(2);

    /** Only this node changes what is in service, so the database is not asked about that before each page. */
    private static final Duration INSPECT_EVERY = Duration.ofSeconds(1);

    /** How soon another node's request for a rebuild is found. */
    private static final Duration LOOK_FOR_REQUESTS_EVERY = Duration.ofMillis(500);

    private final EventLog log;
    private final Generations generations;
    private final Projector projector;
    private final InstantSource clock;

    private @Nullable Rebuild rebuild;
    private @Nullable Generation live;
    private Instant inspectAt = Instant.MIN;
    private Instant lookForRequestAt = Instant.MIN;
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
        live = null;
        lookForRequestAt = Instant.MIN;
        sweepAt = clock.instant().plus(GRACE);
    }

    /** Where the generation in service ends. If there is no sound one, a rebuild is asked for. */
    public OptionalLong livePosition() {
        try {
            Optional<Generation> serving = serving();
            if (serving.isPresent()) {
                return OptionalLong.of(serving.get().reached().position());
            }
        } catch (DamagedDocument | ForeignHistory e) {
            withdraw(String.valueOf(e.getMessage()));
        }
        requestRebuild();
        return OptionalLong.empty();
    }

    /** Commits a page to the generation in service, unless that has been replaced by one that ends elsewhere. */
    public void project(LogPage page) {
        try {
            serving()
                    .filter(serving -> serving.reached().position() == page.after())
                    .ifPresent(serving -> projector.commit(serving, serving.reached(), page));
        } catch (DamagedDocument | ForeignHistory | OversizedEvent e) {
            withdraw(String.valueOf(e.getMessage()));
            requestRebuild();
        }
    }

    /** Begins a rebuild if one is wanted, and says where the one that is under way needs its next page from. */
    public OptionalLong rebuildPosition(long head) {
        if (sweepAt != null
                && (!clock.instant().isBefore(sweepAt)
                        || generations.inService().isEmpty())) {
            dropUnused();
            sweepAt = null;
        }
        if (clock.instant().isBefore(lookForRequestAt)) {
            return OptionalLong.empty();
        }
        Optional<RebuildProgress> wanted = RebuildProgress.latest(generations).filter(RebuildProgress::underWay);
        if (wanted.isEmpty()) {
            lookForRequestAt = clock.instant().plus(LOOK_FOR_REQUESTS_EVERY);
        }
        if (wanted.isEmpty() || sweepAt != null) {
            rebuild = null;
            return OptionalLong.empty();
        }
        Rebuild running = rebuild;
        if (running == null || wanted.get().state() == RebuildProgress.State.WAITING) {
            dropUnused();
            running = new Rebuild(generations.create(), projector, clock);
            rebuild = running;
        }
        if (running.position() < head) {
            return OptionalLong.of(running.position());
        }
        rebuild(new LogPage(running.position(), running.position(), head, List.of()));
        return OptionalLong.empty();
    }

    /** Adds a page to the rebuild. The new generation takes over once it is behind neither the log nor the old one. */
    public void rebuild(LogPage page) {
        Rebuild running = rebuild;
        if (running == null || running.position() != page.after()) {
            return;
        }
        RebuildProgress progress;
        try {
            progress =
                    running.step(page, page.upTo() < page.head() ? page.head() : Math.max(page.head(), servedUpTo()));
        } catch (ForeignHistory e) {
            // Asking anew has it begin again.
            new RebuildProgress(RebuildProgress.State.WAITING, 0, 0, 0, null).publish(generations);
            return;
        } catch (RuntimeException e) {
            abandonRebuild(e);
            throw e;
        }
        if (!progress.underWay()) {
            rebuild = null;
            live = null;
            generations.serve(running.generation());
            sweepAt = clock.instant().plus(GRACE);
        }
        report(progress.publish(generations));
    }

    /** A page that fails leaves the new generation half-written, so it is thrown away. */
    public void abandonRebuild(Exception cause) {
        Rebuild failed = rebuild;
        if (failed != null) {
            rebuild = null;
            sweepAt = clock.instant();
            failed.failure(log.head(), cause).publish(generations);
        }
    }

    /**
     * Reads and projects a page for the generation in service and for a rebuild, and says whether more is waiting.
     *
     * @deprecated Event processors read the pages, and call {@link #project} and {@link #rebuild}.
     */
    @Deprecated
    public boolean advance(long head) {
        livePosition().ifPresent(after -> project(projector.read(after, head)));
        boolean behind = livePosition().orElse(head) < head;
        rebuildPosition(head).ifPresent(after -> rebuild(projector.read(after, head)));
        return behind || rebuild != null;
    }

    /** A generation that is damaged, or ahead of the log, is no reason to wait. */
    private long servedUpTo() {
        try {
            return Math.min(
                    log.head(),
                    generations.inService().map(Generation::position).orElse(0L));
        } catch (DamagedDocument e) {
            return 0;
        }
    }

    private void dropUnused() {
        generations.dropAllBut(generations.inService().stream().toList());
    }

    private Optional<Generation> serving() {
        if (live == null || !clock.instant().isBefore(inspectAt)) {
            live = generations.inService().filter(this::sound).orElse(null);
            if (live != null) {
                live.recovered().mustLieIn(log);
            }
            inspectAt = clock.instant().plus(INSPECT_EVERY);
        }
        return Optional.ofNullable(live);
    }

    private void requestRebuild() {
        RebuildProgress.request(generations);
        lookForRequestAt = Instant.MIN;
    }

    private boolean sound(Generation generation) {
        if (live != null && generation.name().equals(live.name())) {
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

        return true;
    }

    private void withdraw(String why) {
        LOG.warn("{} They are built again from the log.", why);
        live = null;
        generations.withdraw();
    }

    private void report(RebuildProgress progress) {
        if (progress.head() > 0 && (!progress.underWay() || !clock.instant().isBefore(reportAt))) {
            LOG.info("{}", progress.summary());
            reportAt = clock.instant().plus(REPORT_EVERY);
        }
    }
}
