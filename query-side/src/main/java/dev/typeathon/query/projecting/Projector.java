package dev.typeathon.query.projecting;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Generation;
import java.util.List;

/** Runs the projections over the log, a stretch at a time. */
public final class Projector {
    /** Positions in one step: few enough that a step takes a fraction of a second. */
    static final long STRETCH = 25_000;

    private final EventLog log;
    private final List<Projection> projections;

    public Projector(EventLog log, List<Projection> projections) {
        this.log = log;
        this.projections = projections;
    }

    /** Commits the next stretch to a generation that is in service, and returns its new position. */
    public long advance(Generation generation, long head) {
        long from = generation.recover();
        for (long length = Math.min(STRETCH, head - from); length > 0; length /= 2) {
            Batch batch = generation.newBatch();
            project(from, from + length, batch);
            if (generation.commit(batch, from, from + length)) {
                return from + length;
            }
        }
        if (from < head) {
            throw new IllegalStateException("The event at %d changes too much for one commit.".formatted(from + 1));
        }
        return from;
    }

    void project(long after, long upTo, Batch batch) {
        List<LoggedEvent> events = log.outcomesBetween(after, upTo);
        projections.forEach(projection -> projection.prepare(events, batch));
        events.forEach(logged -> projections.forEach(projection -> projection.apply(logged, batch)));
    }
}
