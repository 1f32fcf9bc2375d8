package dev.typeathon.infra.readmodels;

import dev.typeathon.events.EventLog;
import dev.typeathon.infra.reading.Reader;
import dev.typeathon.query.Projections;
import dev.typeathon.query.projecting.Upkeep;
import dev.typeathon.query.store.Generation;
import java.time.Clock;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The projector, as one of the log's readers. With the embedded server it also loads and saves the checkpoint. */
final class ProjectorReader implements Reader, AutoCloseable {
    private final ReadModelHome home;
    private final Upkeep upkeep;
    private final @Nullable Checkpoints checkpoints;
    private final SizeAdvice advice;
    private boolean restored;

    ProjectorReader(ReadModelHome home, EventLog log, Clock clock) {
        this.home = home;
        checkpoints = home.checkpoints(clock).orElse(null);
        var projections = new ArrayList<>(Projections.over(log));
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

    @Override
    public synchronized void close() {
        if (checkpoints != null) {
            checkpoints.close();
        }
    }
}
