package dev.typeathon.query.projecting;

import dev.typeathon.events.LogPage;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Lineage;
import dev.typeathon.query.store.RebuildProgress;
import java.time.InstantSource;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A new generation that is being filled. Nobody reads it yet, so it needs no journal, and can write seldom. */
final class Rebuild {
    /** The documents used last stay in memory, so that an active player's are written once and not for every game. */
    private static final int DOCUMENTS_HELD = 15_000;

    /** At the end of the log they are written over several steps, since the live projector waits during each. */
    private static final int DOCUMENTS_A_STEP = 4_000;

    private final Generation generation;
    private final Projector projector;
    private final InstantSource clock;
    private final long began;
    private final Batch batch;
    private Lineage lineage = Lineage.NONE;

    Rebuild(Generation generation, Projector projector, InstantSource clock) {
        this.generation = generation;
        this.projector = projector;
        this.clock = clock;
        began = clock.millis();
        batch = generation.newBatch();
    }

    Generation generation() {
        return generation;
    }

    long position() {
        return lineage.position();
    }

    /** Projects the next page. Once this says {@code DONE}, the generation is whole up to {@code head}. */
    RebuildProgress step(LogPage page, long head) {
        int left = batch.size() - DOCUMENTS_A_STEP;
        lineage = projector.follow(lineage, page);
        projector.project(page, batch);
        if (position() >= head && left <= 0) {
            generation.fill(batch, lineage);
            return progress(RebuildProgress.State.DONE, head, null);
        }
        generation.spill(batch, position() >= head ? left : DOCUMENTS_HELD);
        return progress(RebuildProgress.State.RUNNING, head, null);
    }

    RebuildProgress failure(long head, Exception cause) {
        return progress(
                RebuildProgress.State.FAILED, head, Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }

    private RebuildProgress progress(RebuildProgress.State state, long head, @Nullable String fault) {
        return new RebuildProgress(state, position(), head, clock.millis() - began, fault);
    }
}
