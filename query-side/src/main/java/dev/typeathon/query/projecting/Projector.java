package dev.typeathon.query.projecting;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Generation;
import java.util.List;

/** Runs the projections over pages of the log. */
public final class Projector {
    private static final long POSITIONS_A_PAGE = 25_000;

    private final EventLog log;
    private final List<Projection> projections;

    public Projector(EventLog log, List<Projection> projections) {
        this.log = log;
        this.projections = projections;
    }

    /**
     * Reads the next page, commits it to a generation that is in service, and returns the new position.
     *
     * @deprecated An event processor reads the pages, and gives them to {@link Upkeep#project}.
     */
    @Deprecated
    public long advance(Generation generation, long head) {
        commit(generation, read(generation.recover(), head));
        return generation.position();
    }

    /** For the deprecated methods, whose callers have no event processor. */
    LogPage read(long after, long head) {
        long upTo = Math.max(after, Math.min(head, after + POSITIONS_A_PAGE));
        return new LogPage(after, upTo, head, log.outcomesBetween(after, upTo));
    }

    /** Commits a page that begins where the generation ends. One that changes too much is committed in halves. */
    void commit(Generation generation, LogPage page) {
        Batch batch = generation.newBatch();
        project(page, batch);
        if (generation.commit(batch, page.after(), page.upTo())) {
            return;
        }
        long middle = (page.after() + page.upTo()) / 2;
        if (middle == page.after()) {
            throw new OversizedEvent(page.upTo());
        }
        commit(generation, page.between(page.after(), middle));
        commit(generation, page.between(middle, page.upTo()));
    }

    void project(LogPage page, Batch batch) {
        projections.forEach(projection -> projection.prepare(page.events(), batch));
        page.events().forEach(logged -> projections.forEach(projection -> projection.apply(logged, batch)));
    }
}
