package dev.typeathon.infra.store;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.RawEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.catalogue.EventReader;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the table of events. */
final class SqlEventLog implements EventLog {
    private static final String SELECT =
            "SELECT position, stream, sequence, time, type, revision, payload FROM events ";
    private static final String IN_PLAY = TypeList.of(InPlay.class::isAssignableFrom);

    private final JdbcTemplate sql;

    SqlEventLog(DataSource source) {
        sql = new JdbcTemplate(source);
    }

    @Override
    public List<LoggedEvent> stream(String id) {
        return streamFrom(id, 0);
    }

    @Override
    public List<LoggedEvent> streamFrom(String id, long sequence) {
        return StreamIds.prefixOf(id).isEmpty()
                ? List.of()
                : select("WHERE stream = ? AND sequence >= ? ORDER BY sequence", id, sequence);
    }

    @Override
    public Optional<LoggedEvent> firstOf(String id) {
        return StreamIds.prefixOf(id).isEmpty()
                ? Optional.empty()
                : select("WHERE stream = ? AND sequence = 0", id).stream().findFirst();
    }

    @Override
    public List<LoggedEvent> outcomesOf(String id) {
        return StreamIds.prefixOf(id).isEmpty()
                ? List.of()
                : select("WHERE stream = ? AND type NOT IN (" + IN_PLAY + ") ORDER BY sequence", id);
    }

    @Override
    public List<LoggedEvent> after(long position, int limit) {
        return select("WHERE position > ? ORDER BY position LIMIT ?", position, limit);
    }

    @Override
    public List<LoggedEvent> outcomesBetween(long after, long upTo) {
        return select(
                "WHERE position > ? AND position <= ? AND type NOT IN (" + IN_PLAY + ") ORDER BY position",
                after,
                upTo);
    }

    @Override
    public Optional<LoggedEvent> lastUpTo(long position) {
        return select("WHERE position <= ? ORDER BY position DESC LIMIT 1", position).stream()
                .findFirst();
    }

    @Override
    public boolean isErased(String stream) {
        return ErasedRows.has(JdbcClient.create(sql), stream);
    }

    @Override
    public long head() {
        return Objects.requireNonNull(sql.queryForObject("SELECT COALESCE(MAX(position), 0) FROM events", Long.class));
    }

    List<RawEvent> rawBetween(long after, long upTo) {
        return sql.query(
                "SELECT stream, sequence, time, type, revision, payload FROM events"
                        + " WHERE position > ? AND position <= ? ORDER BY position",
                (row, number) -> new RawEvent(
                        text(row, 1),
                        row.getLong(2),
                        Instant.ofEpochMilli(row.getLong(3)),
                        text(row, 4),
                        row.getInt(5),
                        row.getBytes(6)),
                after,
                upTo);
    }

    Optional<Long> lastSequence(String stream) {
        return sql
                .queryForList(
                        "SELECT sequence FROM events WHERE stream = ? ORDER BY sequence DESC LIMIT 1",
                        Long.class,
                        stream)
                .stream()
                .findFirst();
    }

    List<LoggedEvent> select(String which, Object... values) {
        return sql.query(SELECT + which, (row, number) -> read(row), values);
    }

    private static LoggedEvent read(ResultSet row) throws SQLException {
        int revision = row.getInt(6);
        String json = text(row, 7);
        return new LoggedEvent(
                        row.getLong(1),
                        text(row, 2),
                        row.getLong(3),
                        Instant.ofEpochMilli(row.getLong(4)),
                        EventReader.read(text(row, 5), revision, json))
                .storedAs(revision, json);
    }

    /** Both databases give UTF-8, and SQLite's driver takes twice as long to hand it over as a string. */
    private static String text(ResultSet row, int column) throws SQLException {
        return new String(row.getBytes(column), StandardCharsets.UTF_8);
    }
}
