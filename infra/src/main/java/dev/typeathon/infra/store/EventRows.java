package dev.typeathon.infra.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/** Adds rows to the table of events. */
final class EventRows {

    /** Much of what SQLite spends on a small row goes on beginning and ending its statement. */
    private static final int ROWS_A_STATEMENT = 12;

    private static final String INSERT_ONE = insertOf(1);
    private static final String INSERT_MANY = insertOf(ROWS_A_STATEMENT);

    private EventRows() {}

    /** They get their positions in this order. */
    static void insert(Connection connection, List<Write.Row> rows) throws SQLException {
        int whole = rows.size() - rows.size() % ROWS_A_STATEMENT;
        insert(connection, INSERT_MANY, ROWS_A_STATEMENT, rows.subList(0, whole));
        insert(connection, INSERT_ONE, 1, rows.subList(whole, rows.size()));
    }

    private static void insert(Connection connection, String sql, int atOnce, List<Write.Row> rows)
            throws SQLException {
        if (rows.isEmpty()) {
            return;
        }
        try (PreparedStatement insert = connection.prepareStatement(sql)) {
            for (int from = 0; from < rows.size(); from += atOnce) {
                int place = 0;
                for (Write.Row row : rows.subList(from, from + atOnce)) {
                    insert.setString(++place, row.stream());
                    insert.setInt(++place, Math.toIntExact(row.sequence()));
                    insert.setString(++place, row.type().name());
                    insert.setInt(++place, row.type().revision());
                    insert.setLong(++place, row.time());
                    insert.setString(++place, row.payload());
                }
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    private static String insertOf(int rows) {
        return "INSERT INTO events (stream, sequence, type, revision, time, payload) VALUES "
                + String.join(", ", Collections.nCopies(rows, "(?, ?, ?, ?, ?, ?)"));
    }
}
