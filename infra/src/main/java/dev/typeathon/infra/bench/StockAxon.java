package dev.typeathon.infra.bench;

import com.zaxxer.hikari.HikariDataSource;
import dev.typeathon.infra.store.StoreLocation;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.axonframework.common.jdbc.UnitOfWorkAwareConnectionProviderWrapper;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.serialization.json.JacksonSerializer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Axon's own JDBC event store, with one transaction a command, on the same database and durability as ours. */
final class StockAxon implements AutoCloseable {
    private static final int POSTGRES_CONNECTIONS = 10;
    private static final String COLUMNS = """
            aggregateIdentifier TEXT NOT NULL, sequenceNumber BIGINT NOT NULL, type TEXT,
            eventIdentifier TEXT NOT NULL UNIQUE, metaData BYTEA, payload BYTEA NOT NULL, payloadRevision TEXT,
            payloadType TEXT NOT NULL, timeStamp TEXT NOT NULL, UNIQUE (aggregateIdentifier, sequenceNumber)""";

    private final HikariDataSource pool = new HikariDataSource();
    private final EmbeddedEventStore events;

    StockAxon(StoreLocation location) throws SQLException {
        boolean postgres = location.databaseUrl() != null;
        pool.setJdbcUrl(
                postgres
                        ? location.databaseUrl()
                        : "jdbc:sqlite:" + location.file() + "?journal_mode=WAL&synchronous=FULL");
        // SQLite has one writer, and more connections would only be told that it is busy.
        pool.setMaximumPoolSize(postgres ? POSTGRES_CONNECTIONS : 1);
        pool.setAutoCommit(false);
        try (Connection connection = pool.getConnection();
                Statement create = connection.createStatement()) {
            String index = postgres ? "BIGSERIAL PRIMARY KEY" : "INTEGER PRIMARY KEY AUTOINCREMENT";
            create.execute("CREATE TABLE DomainEventEntry (globalIndex %s, %s)".formatted(index, COLUMNS));
            create.execute("CREATE TABLE SnapshotEventEntry (%s)".formatted(COLUMNS));
            connection.commit();
        }
        JacksonSerializer json = JacksonSerializer.defaultSerializer();
        events = EmbeddedEventStore.builder()
                .storageEngine(JdbcEventStorageEngine.builder()
                        .connectionProvider(new UnitOfWorkAwareConnectionProviderWrapper(pool::getConnection))
                        .transactionManager(NoTransactionManager.INSTANCE)
                        .eventSerializer(json)
                        .snapshotSerializer(json)
                        .build())
                .build();
    }

    EventStore events() {
        return events;
    }

    long count() {
        return JdbcClient.create(pool)
                .sql("SELECT COUNT(*) FROM DomainEventEntry")
                .query(Long.class)
                .single();
    }

    @Override
    public void close() {
        events.shutDown();
        pool.close();
    }
}
