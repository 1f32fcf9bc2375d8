package dev.typeathon.infra.backup;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.typeathon.events.Sha256;
import dev.typeathon.infra.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.springframework.util.StreamUtils;

/** Copies a store as it is at one moment, a row at a time, and holds up no writer. */
final class Backup {
    private static final int ROWS_A_FETCH = 1_000;
    private static final int FILES_A_FETCH = 2;

    private Backup() {}

    static Tally write(Store store, OutputStream out, Instant now) throws IOException, SQLException {
        var digesting = new DigestOutputStream(StreamUtils.nonClosing(out), Sha256.digest());
        var rows = new HashMap<String, Long>();
        try (Connection connection = store.connections().getConnection();
                Statement transaction = connection.createStatement();
                JsonGenerator json =
                        BackupFormat.JSON.createGenerator(new GZIPOutputStream(digesting, BackupFormat.BUFFER))) {
            beginSnapshot(connection, transaction, store.shared());
            try {
                json.setRootValueSeparator(null);
                line(
                        json,
                        new BackupFormat.Header(
                                BackupFormat.NAME,
                                BackupFormat.VERSION,
                                BackupFormat.schemaOf(connection),
                                now.toString()));
                for (String name : TableSchema.BACKED_UP) {
                    rows.put(name, copy(TableSchema.describe(name, connection), connection, json));
                }
            } finally {
                transaction.execute("ROLLBACK");
            }
        }
        out.write(Seal.of(digesting.getMessageDigest()));
        out.flush();
        return new Tally(rows);
    }

    private static void beginSnapshot(Connection connection, Statement transaction, boolean postgres)
            throws SQLException {
        if (postgres) {
            // Only with auto-commit off does the driver fetch a few rows at a time.
            connection.setAutoCommit(false);
            transaction.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
        } else {
            // The driver's own transactions take the write lock.
            transaction.execute("BEGIN DEFERRED");
        }
    }

    private static long copy(TableSchema table, Connection connection, JsonGenerator json)
            throws IOException, SQLException {
        line(
                json,
                new BackupFormat.Heading(
                        table.name(), List.copyOf(table.columns().keySet())));
        List<CellKind> kinds = List.copyOf(table.columns().values());
        long count = 0;
        try (Statement select = connection.createStatement()) {
            select.setFetchSize(kinds.contains(CellKind.BYTES) ? FILES_A_FETCH : ROWS_A_FETCH);
            try (ResultSet row = select.executeQuery("SELECT * FROM " + table.name() + " ORDER BY 1")) {
                for (; row.next(); count++) {
                    json.writeStartArray();
                    for (int column = 0; column < kinds.size(); column++) {
                        kinds.get(column).copy(row, column + 1, json);
                    }
                    json.writeEndArray();
                    json.writeRaw('\n');
                }
            }
        }
        return count;
    }

    private static void line(JsonGenerator json, Object value) throws IOException {
        json.writeObject(value);
        json.writeRaw('\n');
    }
}
