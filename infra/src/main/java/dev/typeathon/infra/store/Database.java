package dev.typeathon.infra.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.typeathon.infra.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The connections to one database, and what differs between the two kinds. */
final class Database implements AutoCloseable {
    private static final int READERS = 8;
    private static final long CONNECT_MILLIS = 3_000;
    private static final int SILENT_SECONDS = 60;
    private static final int SQLITE_BUSY_MILLIS = 10_000;

    /** Each game in play rewrites a page of the index every second, which a checkpoint copies only once. This is 16 MB. */
    private static final String SQLITE_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 4000";

    private static final String WRITERS_TURN = Store.LET_GO_IF_HUNG + ", pg_advisory_xact_lock(7479706561)";

    private final boolean postgres;
    private final HikariDataSource writing;
    private final HikariDataSource reading;

    private Database(boolean postgres, String url, Properties properties) {
        this.postgres = postgres;
        writing = pool("writing", url, properties, 1, postgres ? null : SQLITE_CHECKPOINTS);
        reading = pool("reading", url, properties, READERS, null);
    }

    static Database at(StoreLocation location) {
        String url = location.databaseUrl();
        try {
            return url == null ? sqlite(location.file()) : postgres(PostgresUrl.parse(url));
        } catch (HikariPool.PoolInitializationException e) {
            String cause = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new Failure("Cannot open %s: %s".formatted(location, cause), e);
        }
    }

    private static Database sqlite(Path file) {
        String url = "jdbc:sqlite:" + file.toAbsolutePath().toUri();
        if (isReadOnly(file)) {
            // Even to read, SQLite makes a write-ahead log, unless it is told that the file cannot change. A log that
            // is there belongs to a server that runs or has crashed, and holds its last commits.
            String mode = Files.exists(Path.of(file + "-wal")) ? "?mode=ro" : "?immutable=1";
            return new Database(false, url + mode, new Properties());
        }
        var config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(SQLITE_BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        // Erased rows are overwritten, and do not linger in free pages.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        return new Database(false, url, config.toProperties());
    }

    private static boolean isReadOnly(Path file) {
        return Files.exists(file)
                && Stream.of(file, file.resolveSibling("."), Path.of(file + "-wal"), Path.of(file + "-shm"))
                        .anyMatch(part -> Files.exists(part) && !Files.isWritable(part));
    }

    private static Database postgres(PostgresUrl url) {
        Properties properties = url.login();
        properties.setProperty("reWriteBatchedInserts", "true");
        properties.setProperty("tcpKeepAlive", "true");
        // A database that loses its power closes no connection, and the one writer would wait for it for hours.
        properties.setProperty("socketTimeout", Integer.toString(SILENT_SECONDS));
        properties.setProperty("logServerErrorDetail", "false");
        return new Database(true, url.jdbc(), properties);
    }

    private static HikariDataSource pool(
            String name, String url, Properties properties, int size, @Nullable String firstStatement) {
        var config = new HikariConfig();
        config.setConnectionInitSql(firstStatement);
        config.setPoolName(name);
        config.setJdbcUrl(url);
        config.setDataSourceProperties(properties);
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(CONNECT_MILLIS);
        config.setValidationTimeout(CONNECT_MILLIS / 2);
        return new HikariDataSource(config);
    }

    /** Throws unless it takes writes. The trial changes no row, so a full disk passes it. */
    void mustBeWritable(StoreLocation location) {
        try {
            commit(connection -> {
                try (PreparedStatement trial = connection.prepareStatement("DELETE FROM events WHERE 1 = 0")) {
                    trial.execute();
                }
            });
        } catch (SQLException | RolledBack e) {
            String cure = postgres
                    ? "Name the primary, and a role that may write. Among several hosts, add target_session_attrs=read-write."
                    : "This user must be able to write that file, its folder, and any -wal and -shm file beside it.";
            throw new Failure(
                    "Cannot write to %s: %s. %s"
                            .formatted(
                                    location,
                                    NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                                    cure),
                    e);
        }
    }

    boolean shared() {
        return postgres;
    }

    DataSource reading() {
        return reading;
    }

    Map<String, String> spellings() {
        return postgres
                ? Map.of("position", "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY", "bytes", "BYTEA")
                : Map.of("position", "INTEGER PRIMARY KEY AUTOINCREMENT", "bytes", "BLOB");
    }

    /** Work that one transaction does. */
    interface Work {
        void on(Connection connection) throws SQLException;
    }

    /** The work failed and was rolled back, and the database itself is sound. */
    static final class RolledBack extends Exception {
        private static final long serialVersionUID = 1;

        RolledBack(Exception cause) {
            super(cause);
        }
    }

    /**
     * Commits the work. Writers of all nodes take turns, so the order of positions is the order of commits.
     *
     * @throws SQLException if the database failed, in which case the work may or may not be there
     */
    void commit(Work work) throws SQLException, RolledBack {
        try (Connection connection = writing.getConnection()) {
            try {
                transact(connection, work);
            } catch (SQLException e) {
                // On a full disk SQLite ends the transaction by itself, and its driver would go on without one.
                writing.evictConnection(connection);
                throw e;
            }
        }
    }

    private void transact(Connection connection, Work work) throws SQLException, RolledBack {
        connection.setAutoCommit(false);
        try {
            if (postgres) {
                try (PreparedStatement turn = connection.prepareStatement(WRITERS_TURN)) {
                    turn.execute();
                }
            }
            work.on(connection);
        } catch (SQLException | RuntimeException e) {
            connection.rollback();
            connection.setAutoCommit(true);
            throw new RolledBack(e);
        }
        // This commits. With commit(), SQLite's driver would take the write lock again at once.
        connection.setAutoCommit(true);
    }

    static boolean isDuplicate(SQLException e) {
        return "23505".equals(e.getSQLState())
                || (e instanceof SQLiteException sqlite
                        && sqlite.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_UNIQUE);
    }

    @Override
    public void close() {
        reading.close();
        writing.close();
    }
}
