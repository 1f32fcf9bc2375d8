package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import com.mongodb.spi.dns.DnsClient;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.ReadModels;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The database that holds the read models: MongoDB if one is named, and otherwise the embedded server. */
final class ReadModelHome implements AutoCloseable {
    private final @Nullable CompletableFuture<EmbeddedServer> embedded;
    private final MongoConnection connection;
    private final CheckpointFile file;
    private final String installation;
    private final Generations generations;
    private final EventLog log;
    private final ReadModels models;

    ReadModelHome(@Nullable String mongoUri, Path data, String installation, EventLog log) {
        this(mongoUri, null, data, installation, log);
    }

    /** It returns at once, and the server and the client are made in the background. */
    ReadModelHome(@Nullable String mongoUri, @Nullable DnsClient dns, Path data, String installation, EventLog log) {
        this.log = log;
        this.installation = installation;
        file = new CheckpointFile(data);
        if (mongoUri == null) {
            var server = CompletableFuture.supplyAsync(EmbeddedServer::new, Background.threads("mongo-start"));
            embedded = server;
            connection = new MongoConnection(() -> server.join().uri(), null);
        } else {
            embedded = null;
            connection = new MongoConnection(mongoUri, dns);
            // Left from before a move to MongoDB, it would keep the players who are erased from now on.
            file.delete();
        }
        generations = ProjectionRegistry.generations(connection::database, installation, ProjectionRegistry.over(log));
        models = new ReadModels(generations, log, this::reachable);
    }

    /** The same read models, for queries that first wait for something. */
    ReadModels modelsAfter(Runnable waiting) {
        return new ReadModels(generations, log, () -> {
            waiting.run();
            return reachable();
        });
    }

    Optional<String> trouble() {
        return connection.trouble();
    }

    private boolean reachable() {
        return embedded != null || connection.reachable();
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
                .map(server ->
                        new Checkpoints(name -> server.join().copyOf(name), file, generations, installation, clock));
    }

    @Override
    public void close() {
        connection.close();
        if (embedded != null) {
            embedded.join().close();
        }
    }
}
