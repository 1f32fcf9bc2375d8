package dev.typeathon.infra.backup;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.reading.Readers;
import dev.typeathon.infra.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;

/** Loads a checked backup in one transaction, so that the store gets all of it or none. */
final class Restore {
    private static final int BYTES_A_BATCH = 1 << 20;

    private final Path file;
    private final BackupFormat.Header header;

    private Restore(Path file, BackupFormat.Header header) {
        this.file = file;
        this.header = header;
    }

    /** Reads the whole file once, before any store is touched. */
    static Restore from(Path file, String called) throws IOException {
        boolean intact = Seal.isIntact(file);
        BackupFormat.Header header = BackupFormat.headerOf(file)
                .orElseThrow(() -> refused(called + " is not a Type-A-Thon backup, or its beginning is damaged."));
        if (header.version() > BackupFormat.VERSION) {
            throw newer();
        }
        if (!intact) {
            throw refused(called + " is cut short, or was changed after it was written.");
        }
        return new Restore(file, header);
    }

    Tally into(Store store) throws IOException, SQLException {
        mustBeUnused(store);
        try (Connection connection = store.connections().getConnection();
                Statement statement = connection.createStatement()) {
            if (header.schema() > BackupFormat.schemaOf(connection)) {
                throw newer();
            }
            connection.setAutoCommit(false);
            try {
                // A server that was started once has made an id, keys and tokens, none of which fit the backup.
                statement.execute("DELETE FROM " + TableSchema.NOTES);
                statement.execute("DELETE FROM " + TableSchema.CLAIMS);
                Tally tally = load(connection);
                mustKnowEveryEvent(statement);
                if (store.shared()) {
                    statement.execute(
                            "SELECT setval(pg_get_serial_sequence('events', 'position'), MAX(position)) FROM events");
                    statement.execute("ANALYZE " + String.join(", ", TableSchema.BACKED_UP));
                }
                connection.commit();
                return tally;
            } catch (IOException | SQLException | RuntimeException e) {
                connection.rollback();
                throw e;
            }
        }
    }

    private static void mustBeUnused(Store store) {
        for (String table : TableSchema.BACKED_UP) {
            String any = "SELECT 1 FROM " + table + " LIMIT 1";
            if (!table.equals(TableSchema.NOTES)
                    && !store.sql().sql(any).query().listOfRows().isEmpty()) {
                throw refused("This store is not empty: name a new folder with --data, or an empty database.");
            }
        }
        if (Readers.runOn(store)) {
            throw refused("A server is using this store: stop it first.");
        }
    }

    private Tally load(Connection connection) throws IOException, SQLException {
        var rows = new HashMap<String, Long>();
        try (JsonParser json = BackupFormat.open(file)) {
            json.readValueAs(BackupFormat.Header.class);
            json.nextToken();
            BackupFormat.Heading heading = json.readValueAs(BackupFormat.Heading.class);
            while (heading.table() != null) {
                if (!TableSchema.BACKED_UP.contains(heading.table())) {
                    throw newer();
                }
                TableSchema table = TableSchema.describe(heading.table(), connection);
                rows.put(table.name(), insert(table, heading.columns(), json, connection));
                heading = json.readValueAs(BackupFormat.Heading.class);
            }
        }
        return new Tally(rows);
    }

    private static long insert(TableSchema table, List<String> columns, JsonParser json, Connection connection)
            throws IOException, SQLException {
        if (!table.columns().keySet().containsAll(columns)) {
            throw newer();
        }
        List<CellKind> kinds = columns.stream().map(table.columns()::get).toList();
        String sql = "INSERT INTO %s (%s) VALUES (%s)"
                .formatted(
                        table.name(),
                        String.join(", ", columns),
                        String.join(", ", Collections.nCopies(columns.size(), "?")));
        long count = 0;
        try (PreparedStatement insert = connection.prepareStatement(sql)) {
            long sentUpTo = json.currentLocation().getByteOffset();
            for (; json.nextToken() == JsonToken.START_ARRAY; count++) {
                for (int column = 0; json.nextToken() != JsonToken.END_ARRAY; column++) {
                    kinds.get(column).copy(json, insert, column + 1);
                }
                insert.addBatch();
                if (json.currentLocation().getByteOffset() - sentUpTo > BYTES_A_BATCH) {
                    insert.executeBatch();
                    sentUpTo = json.currentLocation().getByteOffset();
                }
            }
            insert.executeBatch();
        }
        return count;
    }

    /** A release can add a kind of event and leave the tables as they are. */
    private static void mustKnowEveryEvent(Statement statement) throws SQLException {
        try (ResultSet kind = statement.executeQuery("SELECT DISTINCT type, revision FROM events")) {
            while (kind.next()) {
                int revision = kind.getInt(2);
                if (EventCatalogue.named(kind.getString(1))
                        .filter(known -> known.revision() >= revision)
                        .isEmpty()) {
                    throw newer();
                }
            }
        }
    }

    private static Failure newer() {
        return refused("A newer release of Type-A-Thon wrote this backup: restore it with that release.");
    }

    private static Failure refused(String why) {
        return new Failure(why + " Nothing was restored.");
    }
}
