package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.ReadModels;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The database that holds the read models: MongoDB if one is named, and otherwise the embedded server. */
final class ReadModelHome implements AutoCloseable {
    private final @Nullable EmbeddedServer embedded;
    private final MongoConnection connection;
    private final CheckpointFile file;
    private final String installation;
    private final Generations generations;
    private final ReadModels models;

    ReadModelHome(@Nullable String mongoUri, Path data, String installation, EventLog log) {
        this.installation = installation;
        file = new CheckpointFile(data);
        if (mongoUri == null) {
            embedded = new EmbeddedServer();
            connection = new MongoConnection(embedded.uri());
        } else {
            embedded = null;
            connection = new MongoConnection(mongoUri);
            // Left from before a move to MongoDB, it would keep the players who are erased from now on.
            file.delete();
        }
        generations = ProjectionRegistry.generations(connection.database(), installation, ProjectionRegistry.over(log));
        models = new ReadModels(generations, log, () -> embedded != null || connection.reachable());
    }

    MongoDatabase database() {
        return connection.database();
    }

    Generations generations() {
        return generations;
    }

    ReadModels models() {
        return models;
    }

    Optional<Checkpoints> checkpoints(InstantSource clock) {
        return Optional.ofNullable(embedded)
                .map(server -> new Checkpoints(server, file, generations, installation, clock));
    }

    @Override
    public void close() {
        connection.close();
        if (embedded != null) {
            embedded.close();
        }
    }
}
