package dev.typeathon.infra.readmodels;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientException;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoConfigurationException;
import com.mongodb.MongoException;
import com.mongodb.ReadPreference;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import com.mongodb.connection.ClusterDescription;
import com.mongodb.spi.dns.DnsClient;
import dev.typeathon.infra.Failure;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The driver's client, set to give up early: nobody's request should wait long for a database that is down. It is made in
 * the background, since that takes a while, and for {@code mongodb+srv://} needs DNS to answer.
 */
final class MongoConnection implements AutoCloseable {
    static final String DEFAULT_DATABASE = "typeathon";

    private static final String NO_DNS = "DNS does not resolve the host that --mongo-uri names.";

    private final Supplier<String> uri;
    private final @Nullable DnsClient dns;
    private CompletableFuture<Client> attempt;
    private volatile @Nullable String fault;
    private boolean closed;

    private record Client(MongoClient driver, MongoDatabase database) {}

    /** Waits for neither DNS nor the server. Time-outs in the URI replace ours. */
    MongoConnection(String uri) {
        this(uri, null);
    }

    /** @param dns none for the system's */
    MongoConnection(String uri, @Nullable DnsClient dns) {
        this(wellFormed(uri), dns);
    }

    /** @param uri is asked for in the background, so it may wait for a server to start */
    MongoConnection(Supplier<String> uri, @Nullable DnsClient dns) {
        this.uri = uri;
        this.dns = dns;
        attempt = connectInBackground();
    }

    private static Supplier<String> wellFormed(String uri) {
        try {
            new ConnectionString(uri, (name, type) -> List.of());
            return () -> uri;
        } catch (IllegalArgumentException | MongoException e) {
            // The driver's own message can quote the URI, with its password. So it is not even kept as the cause.
            throw new Failure("--mongo-uri cannot be used. It looks like mongodb://HOST:27017/DATABASE.");
        }
    }

    /** Waits until the client is made, and throws a {@link MongoException} if it cannot be. */
    MongoDatabase database() {
        try {
            return attempt().join().database;
        } catch (CompletionException e) {
            throw new MongoClientException(explain(e.getCause()));
        }
    }

    /** From the driver's own heartbeats, without a round trip. */
    boolean reachable() {
        return cluster().filter(ClusterDescription::hasWritableServer).isPresent();
    }

    /** Why the database is not reachable, if more is known than that it does not answer. */
    Optional<String> trouble() {
        return Optional.ofNullable(fault)
                .or(() -> cluster()
                        .map(ClusterDescription::getSrvResolutionException)
                        .map(e -> NO_DNS));
    }

    private Optional<ClusterDescription> cluster() {
        return Optional.ofNullable(attempt().exceptionally(e -> null).getNow(null))
                .map(client -> client.driver.getClusterDescription());
    }

    /** Whoever needs the database next has a failed attempt made again. */
    private synchronized CompletableFuture<Client> attempt() {
        if (attempt.isCompletedExceptionally() && !closed) {
            attempt = connectInBackground();
        }
        return attempt;
    }

    private CompletableFuture<Client> connectInBackground() {
        return CompletableFuture.supplyAsync(this::connect, Background.threads("mongo-connect"))
                .whenComplete((client, e) -> fault = e == null ? null : explain(e.getCause()));
    }

    private static String explain(@Nullable Throwable cause) {
        return cause instanceof MongoConfigurationException
                ? NO_DNS
                : "MongoDB's client cannot be made: "
                        + (cause == null ? "" : cause.getClass().getSimpleName());
    }

    private Client connect() {
        var address = new ConnectionString(uri.get(), dns);
        MongoClient client = MongoClients.create(MongoClientSettings.builder()
                .applyToClusterSettings(cluster -> cluster.serverSelectionTimeout(2, TimeUnit.SECONDS))
                .applyToServerSettings(server -> server.heartbeatFrequency(1, TimeUnit.SECONDS))
                .applyToSocketSettings(
                        socket -> socket.connectTimeout(5, TimeUnit.SECONDS).readTimeout(30, TimeUnit.SECONDS))
                .applyConnectionString(address)
                .dnsClient(dns)
                // A secondary that lags would show the projector a state from before its own writes.
                .readPreference(ReadPreference.primary())
                .build());
        return new Client(
                client, client.getDatabase(Objects.requireNonNullElse(address.getDatabase(), DEFAULT_DATABASE)));
    }

    @Override
    public synchronized void close() {
        closed = true;
        CompletableFuture<Void> unused = attempt.thenAccept(client -> client.driver.close());
    }
}
