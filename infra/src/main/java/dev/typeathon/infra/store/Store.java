package dev.typeathon.infra.store;

import dev.typeathon.command.classes.ClassLog;
import dev.typeathon.command.content.PackStore;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.RawEvent;
import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.springframework.jdbc.core.simple.JdbcClient;

/** All that cannot be rebuilt: the log, the accounts and the installation's notes. */
public final class Store implements AutoCloseable {
    /**
     * Begins a PostgreSQL transaction that takes a lock which all nodes need. A node that hangs or loses its power closes
     * no connection, and would otherwise hold the others up for hours.
     */
    public static final String LET_GO_IF_HUNG = "SELECT set_config('idle_in_transaction_session_timeout', '10s', true)";

    private final Database database;
    private final Writer writer;
    private final JdbcClient sql;
    private final SqlEventLog log;
    private final SqlAccounts accounts;
    private final EmbeddedEventStore events;

    private Store(Database database) {
        this.database = database;
        writer = new Writer(database);
        sql = JdbcClient.create(database.reading());
        log = new SqlEventLog(database.reading());
        accounts = new SqlAccounts(sql, writer, database.shared());
        events = EmbeddedEventStore.builder()
                .storageEngine(new LogStorageEngine(log, writer, accounts))
                .build();
    }

    /** Opens a store to write to, and makes it if there is none. */
    public static Store open(StoreLocation location) {
        if (location.databaseUrl() == null) {
            try {
                Files.createDirectories(location.data());
            } catch (IOException e) {
                throw new Failure(
                        "Cannot make the folder %s. Choose another with --data.".formatted(location.data()), e);
            }
            RemoteFolder.warnOf(location.data());
        }
        return connect(location, true);
    }

    private static Store connect(StoreLocation location, boolean mayCreate) {
        Database database = Database.at(location);
        try {
            Migrations.apply(database, mayCreate);
            if (mayCreate) {
                database.mustBeWritable(location);
            }
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return new Store(database);
    }

    /** Opens a store that a server has made. It is safe beside a running one. */
    public static Store existing(StoreLocation location) {
        if (location.databaseUrl() == null && !Files.exists(location.file())) {
            throw new Failure(
                    "There is no store in %s. Name the server's folder with --data.".formatted(location.data()));
        }
        return connect(location, false);
    }

    public EventLog log() {
        return log;
    }

    /** All events after one position and up to another, unparsed. */
    public List<RawEvent> rawBetween(long after, long upTo) {
        return log.rawBetween(after, upTo);
    }

    public EventStore events() {
        return events;
    }

    public ClassLog classes() {
        return new SqlClassLog(log);
    }

    public Accounts accounts() {
        return accounts;
    }

    public PackStore packs() {
        return new SqlPacks(log, sql);
    }

    public Notes notes() {
        return new Notes(this);
    }

    /** The event processors' tokens. On a shared store, each call gives the view of another node. */
    public SqlTokenStore tokens() {
        return new SqlTokenStore(this, writer);
    }

    /** For reading. Changes go through {@link #write}. */
    public JdbcClient sql() {
        return sql;
    }

    /** The readers' connections, for work that needs one to itself. */
    public DataSource connections() {
        return database.reading();
    }

    /** Commits the work in the writer's turn. It may run more than once, and holds up all appends while it does. */
    public void write(Consumer<JdbcClient> work) {
        writer.commit(Write.of(work));
    }

    /** The id that tells this installation's events and read models from another's. */
    public String installation() {
        return notes().once("installation", () -> UUID.randomUUID().toString());
    }

    /** False from a commit that failed until one succeeds. */
    public boolean writable() {
        return !writer.failing();
    }

    /** Whether other nodes may be writing too, as they can on PostgreSQL. */
    public boolean shared() {
        return database.shared();
    }

    @Override
    public void close() {
        events.shutDown();
        writer.close();
        database.close();
    }
}
