package dev.typeathon.infra.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.sqlite.SQLiteConnection;

/** SQLite's write-ahead log, which goes on holding erased rows until it is emptied. */
final class Journal {
    private static final String NOTE = "journal";
    private static final String STALE = "holds erased rows";
    /** No append gets through while it waits for readers, and a backup can read for minutes. */
    private static final int WAIT_MILLIS = 500;

    private Journal() {}

    static void markStale(Store store) {
        if (!store.shared()) {
            store.notes().put(NOTE, STALE);
        }
    }

    /** If a reader is in the way, the mark stays for the next call. */
    static void emptyIfStale(Store store) {
        if (store.shared() || store.notes().get(NOTE).filter(STALE::equals).isEmpty()) {
            return;
        }
        ConnectionCallback<Boolean> truncate = Journal::truncate;
        if (Boolean.TRUE.equals(new JdbcTemplate(store.connections()).execute(truncate))) {
            store.notes().put(NOTE, "clean");
        }
    }

    private static boolean truncate(Connection connection) throws SQLException {
        SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
        int usual = sqlite.getBusyTimeout();
        sqlite.setBusyTimeout(WAIT_MILLIS);
        try (Statement statement = connection.createStatement();
                ResultSet outcome = statement.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)")) {
            return outcome.next() && !outcome.getBoolean("busy");
        } finally {
            sqlite.setBusyTimeout(usual);
        }
    }
}
