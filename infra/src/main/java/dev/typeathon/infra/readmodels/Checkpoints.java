package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.Shelf;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.bson.RawBsonDocument;

/** Decides when the embedded server is saved. It joins the projections only to hear of erasures. */
final class Checkpoints implements Projection, AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMinutes(1);

    private final Function<String, List<RawBsonDocument>> collection;
    private final CheckpointFile file;
    private final Generations generations;
    private final String installation;
    private final InstantSource clock;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(work -> {
        var thread = new Thread(work, "checkpoints");
        thread.setDaemon(true);
        return thread;
    });

    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);
    private Instant dueAt = Instant.MIN;
    private boolean changed;
    private boolean erased;

    /** @param collection copies one out of the embedded server */
    Checkpoints(
            Function<String, List<RawBsonDocument>> collection,
            CheckpointFile file,
            Generations generations,
            String installation,
            InstantSource clock) {
        this.collection = collection;
        this.file = file;
        this.generations = generations;
        this.installation = installation;
        this.clock = clock;
    }

    void restore(MongoDatabase database, long head) {
        file.read(installation, head).ifPresent(checkpoint -> checkpoint.loadInto(database));
    }

    @Override
    public List<Shelf<?>> shelves() {
        return List.of();
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        changed = true;
        erased |= logged.event() instanceof PlayerEvent.Erased;
    }

    /** Call it between batches. */
    void takeIfDue() {
        if (writing.isDone() && (erased || !clock.instant().isBefore(dueAt))) {
            take();
        }
    }

    private void take() {
        if (erased) {
            // First and by itself, so that an erased player is gone even if the new file cannot be written.
            inBackground(file::delete);
            erased = false;
        }
        if (changed) {
            generations.inService().ifPresent(generation -> {
                Checkpoint checkpoint = copyOf(generation);
                inBackground(() -> file.write(checkpoint));
                changed = false;
                dueAt = clock.instant().plus(INTERVAL);
            });
        }
    }

    private Checkpoint copyOf(Generation generation) {
        long position = generation.recover();
        var collections = new LinkedHashMap<String, List<RawBsonDocument>>();
        generations.collectionsOf(generation).forEach(name -> collections.put(name, collection.apply(name)));
        return new Checkpoint(installation, position, collections);
    }

    private void inBackground(Runnable work) {
        writing = CompletableFuture.runAsync(work, writer);
    }

    @Override
    public void close() {
        take();
        writing.join();
        writer.shutdown();
    }
}
