package dev.typeathon.query.projecting;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Lineage;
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
        Lineage lineage = generation.recovered();
        commit(generation, lineage, read(lineage.position(), head));
        return generation.position();
    }

    /** For the deprecated methods, whose callers have no event processor. */
    LogPage read(long after, long head) {
        long upTo = Math.max(after, Math.min(head, after + POSITIONS_A_PAGE));
        return new LogPage(after, upTo, head, log.outcomesBetween(after, upTo));
    }

    /** Commits a page that begins where the generation ends. One that changes too much is committed in halves. */
    Lineage commit(Generation generation, Lineage before, LogPage page) {
        Lineage after = follow(before, page);
        Batch batch = generation.newBatch();
        project(page, batch);
        if (generation.commit(batch, page.after(), after)) {
            return after;
        }
        long middle = (page.after() + page.upTo()) / 2;
        if (middle == page.after()) {
            throw new OversizedEvent(page.upTo());
        }
        Lineage halfway = commit(generation, before, page.between(page.after(), middle));
        return commit(generation, halfway, page.between(middle, page.upTo()));
    }

    Lineage follow(Lineage before, LogPage page) {
        return before.followedBy(page, log);
    }

    void project(LogPage page, Batch batch) {
        projections.forEach(projection -> projection.prepare(page.events(), batch));
        page.events().forEach(logged -> projections.forEach(projection -> projection.apply(logged, batch)));
    }
}
