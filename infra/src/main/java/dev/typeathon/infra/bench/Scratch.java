package dev.typeathon.infra.bench;

import com.mongodb.ConnectionString;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.MongoUri;
import dev.typeathon.infra.node.ScratchFolder;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.PostgresUrl;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.infra.stream.KafkaSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * Empty stores, which are gone when the benchmark ends. Its options are not named as the server's are, so that a
 * variable set for the real server cannot point a benchmark at it.
 */
final class Scratch implements AutoCloseable {
    @Option(
            names = "--scratch-database-url",
            paramLabel = "URL",
            description = "PostgreSQL, in which to make temporary schemas.")
    @Nullable
    String databaseUrl;

    @Option(
            names = "--scratch-mongo-uri",
            converter = MongoUri.class,
            paramLabel = "URI",
            description = "MongoDB, in which to make temporary databases.")
    @Nullable
    String mongoUri;

    private final List<String> schemas = new ArrayList<>();
    private final List<String> mongoDatabases = new ArrayList<>();

    StoreLocation store() {
        if (databaseUrl == null) {
            return new StoreLocation(ScratchFolder.create(), null);
        }
        String schema = newName();
        execute("CREATE SCHEMA " + schema);
        schemas.add(schema);
        return new StoreLocation(
                ScratchFolder.create(),
                databaseUrl + (databaseUrl.contains("?") ? "&" : "?") + "currentSchema=" + schema);
    }

    /** A node with its projections and its broker on. */
    Settings settings() throws IOException {
        return new Settings("127.0.0.1", 0, store(), readModels(), KafkaSettings.embedded(freePort()), null, false);
    }

    private @Nullable String readModels() {
        if (mongoUri == null) {
            return null;
        }
        String name = newName();
        mongoDatabases.add(name);
        return mongoUri.replaceFirst("^([^/]+//[^/?]+)/?[^?]*", "$1/" + name);
    }

    static int freePort() throws IOException {
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }

    private static String newName() {
        return "bench_" + UUID.randomUUID().toString().substring(0, 8);
    }

    private void execute(String sql) {
        try (Connection connection =
                        PostgresUrl.parse(Objects.requireNonNull(databaseUrl)).connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new Failure("Cannot use --scratch-database-url: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        schemas.forEach(schema -> execute("DROP SCHEMA " + schema + " CASCADE"));
        if (mongoUri != null) {
            try (MongoClient mongo = MongoClients.create(new ConnectionString(mongoUri))) {
                mongoDatabases.forEach(name -> mongo.getDatabase(name).drop());
            }
        }
    }
}
