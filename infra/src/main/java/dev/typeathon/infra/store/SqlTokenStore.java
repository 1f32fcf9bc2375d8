package dev.typeathon.infra.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.axonframework.common.DateTimeUtils;
import org.axonframework.common.jdbc.JdbcException;
import org.axonframework.eventhandling.Segment;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventhandling.tokenstore.AbstractTokenEntry;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.TokenSchema;
import org.axonframework.serialization.json.JacksonSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Axon's token store, in the table {@code claims}: how far each event processor has come, and which node runs it. Every
 * change is a short write in the writer's turn, so no transaction stays open while events are handled.
 */
public final class SqlTokenStore extends JdbcTokenStore {
    private static final Duration CLAIM_LAPSES_AFTER = Duration.ofSeconds(5);

    /** Only one node can have a SQLite store's folder. Under the same name, it has its claims back at once. */
    private static final String ONLY_NODE = "only";

    private final Store store;
    private final String node;

    SqlTokenStore(Store store, Writer writer) {
        this(store, writer, store.shared() ? UUID.randomUUID().toString() : ONLY_NODE);
    }

    private SqlTokenStore(Store store, Writer writer, String node) {
        super(JdbcTokenStore.builder()
                .connectionProvider(writer::connection)
                .schema(TokenSchema.builder().setTokenTable("claims").build())
                .serializer(JacksonSerializer.defaultSerializer())
                .claimTimeout(CLAIM_LAPSES_AFTER)
                .nodeId(node));
        this.store = store;
        this.node = node;
    }

    /** Where a processor's token stands, if it has one. Unlike {@link #fetchToken}, this claims nothing. */
    public OptionalLong position(String processor) {
        try (Connection connection = getConnection();
                PreparedStatement select = select(connection, processor, Segment.ROOT_SEGMENT.getSegmentId(), false);
                ResultSet row = select.executeQuery()) {
            TrackingToken token = row.next() ? readTokenEntry(row).getToken(serializer()) : null;
            return token == null ? OptionalLong.empty() : token.position();
        } catch (SQLException e) {
            throw new JdbcException("The store cannot be read: " + e.getMessage(), e);
        }
    }

    /**
     * Axon renews a claim only between batches, so without this a long batch would lose it to another node. A claim
     * that a wrong clock has dated in the future is dated now, so that it lapses if its node has gone.
     */
    public void renewClaims() {
        if (store.shared()) {
            store.write(sql -> {
                Instant now = AbstractTokenEntry.clock.instant();
                sql.sql("UPDATE claims SET timestamp = ? WHERE owner = ? OR timestamp > ?")
                        .params(
                                DateTimeUtils.formatInstant(now),
                                node,
                                DateTimeUtils.formatInstant(now.plus(CLAIM_LAPSES_AFTER)))
                        .update();
            });
        }
    }

    /** Whether any node holds a claim that has not lapsed. */
    public boolean anyIsClaimed() {
        Instant lapsed = AbstractTokenEntry.clock.instant().minus(CLAIM_LAPSES_AFTER);
        return store
                .sql()
                .sql("SELECT timestamp FROM claims WHERE owner IS NOT NULL")
                .query(String.class)
                .list()
                .stream()
                .anyMatch(renewed -> Instant.parse(renewed).isAfter(lapsed));
    }

    @Override
    public void initializeTokenSegments(String processor, int segments, @Nullable TrackingToken initial) {
        store.write(sql -> {
            // Two nodes that start together both find no token.
            if (fetchSegments(processor).length == 0) {
                super.initializeTokenSegments(processor, segments, initial);
            }
        });
    }

    @Override
    public @Nullable TrackingToken fetchToken(String processor, int segment) {
        return fetchInTurn(() -> super.fetchToken(processor, segment));
    }

    @Override
    public @Nullable TrackingToken fetchToken(String processor, Segment segment) {
        return fetchInTurn(() -> super.fetchToken(processor, segment));
    }

    @Override
    public void storeToken(@Nullable TrackingToken token, String processor, int segment) {
        store.write(sql -> super.storeToken(token, processor, segment));
    }

    @Override
    public void extendClaim(String processor, int segment) {
        if (store.shared()) {
            super.extendClaim(processor, segment);
        }
    }

    @Override
    public void releaseClaim(String processor, int segment) {
        store.write(sql -> super.releaseClaim(processor, segment));
    }

    /** Writers take turns, so no row needs a lock, and SQLite has no {@code FOR UPDATE}. */
    @Override
    protected PreparedStatement selectForUpdate(Connection connection, String processor, int segment)
            throws SQLException {
        return select(connection, processor, segment, false);
    }

    private @Nullable TrackingToken fetchInTurn(Supplier<@Nullable TrackingToken> fetch) {
        var token = new AtomicReference<@Nullable TrackingToken>();
        store.write(sql -> token.set(fetch.get()));
        return token.get();
    }
}
