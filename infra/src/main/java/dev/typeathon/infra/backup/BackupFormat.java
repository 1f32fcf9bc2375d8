package dev.typeathon.infra.backup;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Gzipped JSON Lines: a {@link Header}, then for each table a {@link Heading} and an array a row, then the {@link Seal}. */
final class BackupFormat {
    static final String NAME = "typeathon-backup";
    static final int VERSION = 1;
    static final int BUFFER = 1 << 16;

    static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(128 << 20)
                            .build())
                    .build())
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** @param schema the last migration of the store that it was taken from */
    record Header(String format, int version, int schema, String taken) {}

    /** Has no table where the line is the seal. */
    record Heading(@Nullable String table, List<String> columns) {}

    private BackupFormat() {}

    static JsonParser open(Path file) throws IOException {
        InputStream in = Files.newInputStream(file);
        try {
            return JSON.createParser(new GZIPInputStream(in, BUFFER));
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** Nothing if the file does not begin as a backup does. */
    static Optional<Header> headerOf(Path file) {
        try (JsonParser json = open(file)) {
            return Optional.ofNullable(json.readValueAs(Header.class)).filter(header -> NAME.equals(header.format()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static int schemaOf(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet last =
                        statement.executeQuery("SELECT MAX(CAST(version AS INTEGER)) FROM flyway_schema_history")) {
            last.next();
            return last.getInt(1);
        }
    }
}
