package dev.typeathon.infra.backup;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A table as the store has it, with the kind of each column in order. */
record TableSchema(String name, Map<String, CellKind> columns) {
    static final String EVENTS = "events";
    static final String NOTES = "notes";
    static final String CLAIMS = "claims";

    static final List<String> BACKED_UP =
            List.of(NOTES, "accounts", "guests", "tokens", "erased", "media", "streams", EVENTS);

    /** Reactions start from the top after a restore and note their deadlines again. A new store has its own history of migrations. */
    static final List<String> LEFT_OUT = List.of(CLAIMS, "deadlines", "flyway_schema_history");

    static TableSchema describe(String name, Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT * FROM " + name + " WHERE 1 = 0")) {
            ResultSetMetaData shape = none.getMetaData();
            var columns = new LinkedHashMap<String, CellKind>();
            for (int column = 1; column <= shape.getColumnCount(); column++) {
                columns.put(
                        shape.getColumnName(column).toLowerCase(Locale.ROOT),
                        CellKind.of(shape.getColumnTypeName(column)));
            }
            return new TableSchema(name, columns);
        }
    }
}
