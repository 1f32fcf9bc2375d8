package dev.typeathon.infra.readmodels;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoException;
import com.mongodb.ReadPreference;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import dev.typeathon.infra.Failure;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** The driver's client, set to give up early: nobody's request should wait long for a database that is down. */
final class MongoConnection implements AutoCloseable {
    static final String DEFAULT_DATABASE = "typeathon";

    private final MongoClient client;
    private final MongoDatabase database;

    /** Does not wait for the server. Time-outs in the URI replace ours. */
    MongoConnection(String uri) {
        ConnectionString address = parse(uri);
        client = MongoClients.create(MongoClientSettings.builder()
                .applyToClusterSettings(cluster -> cluster.serverSelectionTimeout(2, TimeUnit.SECONDS))
                .applyToServerSettings(server -> server.heartbeatFrequency(1, TimeUnit.SECONDS))
                .applyToSocketSettings(
                        socket -> socket.connectTimeout(5, TimeUnit.SECONDS).readTimeout(30, TimeUnit.SECONDS))
                .applyConnectionString(address)
                // A secondary that lags would show the projector a state from before its own writes.
                .readPreference(ReadPreference.primary())
                .build());
        database = client.getDatabase(Objects.requireNonNullElse(address.getDatabase(), DEFAULT_DATABASE));
    }

    private static ConnectionString parse(String uri) {
        try {
            return new ConnectionString(uri);
        } catch (IllegalArgumentException | MongoException e) {
            // The driver's own message can quote the URI, with its password.
            throw new Failure("--mongo-uri cannot be used. It looks like mongodb://HOST:27017/DATABASE.", e);
        }
    }

    MongoDatabase database() {
        return database;
    }

    /** From the driver's own heartbeats, without a round trip. */
    boolean reachable() {
        return client.getClusterDescription().hasWritableServer();
    }

    @Override
    public void close() {
        client.close();
    }
}
