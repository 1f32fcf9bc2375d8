package dev.typeathon.infra.backup;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Locale;

/** The kinds of value that both databases hold, and how each is spelled in a backup. */
enum CellKind {
    WHOLE_NUMBER(Types.BIGINT),
    TEXT(Types.VARCHAR),
    TRUTH(Types.BOOLEAN),
    BYTES(Types.BINARY);

    private final int sqlType;

    CellKind(int sqlType) {
        this.sqlType = sqlType;
    }

    static CellKind of(String declared) {
        return switch (declared.toLowerCase(Locale.ROOT)) {
            case "smallint", "integer", "bigint", "int2", "int4", "int8", "bigserial" -> WHOLE_NUMBER;
            case "text" -> TEXT;
            case "boolean", "bool" -> TRUTH;
            case "blob", "bytea" -> BYTES;
            default -> throw new IllegalStateException("A backup cannot hold a column of type " + declared);
        };
    }

    void copy(ResultSet row, int column, JsonGenerator json) throws SQLException, IOException {
        Object value = switch (this) {
            case WHOLE_NUMBER -> row.getLong(column);
            case TEXT -> row.getString(column);
            case TRUTH -> row.getBoolean(column);
            case BYTES -> row.getBytes(column);
        };
        json.writeObject(row.wasNull() ? null : value);
    }

    void copy(JsonParser json, PreparedStatement insert, int column) throws SQLException, IOException {
        if (json.currentToken() == JsonToken.VALUE_NULL) {
            insert.setNull(column, sqlType);
            return;
        }
        switch (this) {
            case WHOLE_NUMBER -> insert.setLong(column, json.getLongValue());
            case TEXT -> insert.setString(column, json.getText());
            case TRUTH -> insert.setBoolean(column, json.getBooleanValue());
            case BYTES -> insert.setBytes(column, json.getBinaryValue());
        }
    }
}
