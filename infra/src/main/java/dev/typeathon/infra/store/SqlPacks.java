package dev.typeathon.infra.store;

import dev.typeathon.command.content.PackStore;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.Media;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The table of media, and the packs' index into the log. */
final class SqlPacks implements PackStore {
    /** Spelled exactly as in the index {@code pack_changes}, or the database would not use it. */
    private static final String CHANGES =
            "type IN ('content.published', 'content.retired', 'content.availability-set', 'content.edition-saved')";

    private final SqlEventLog log;
    private final JdbcClient sql;

    SqlPacks(SqlEventLog log, JdbcClient sql) {
        this.log = log;
        this.sql = sql;
    }

    @Override
    public List<LoggedEvent> changesAfter(long position) {
        return log.select("WHERE " + CHANGES + " AND position > ? ORDER BY position", position);
    }

    @Override
    public Optional<MediaFile> media(String hash) {
        return sql.sql("SELECT type, bytes FROM media WHERE hash = ?")
                .param(hash)
                .query((row, number) -> new MediaFile(new Media(hash, row.getString(1)), row.getBytes(2)))
                .optional();
    }

    @Override
    public void keepWithCommand(List<MediaFile> files) {
        SideRows.withCommand(writer -> files.forEach(file -> writer.sql(
                        "INSERT INTO media (hash, type, bytes) VALUES (?, ?, ?) ON CONFLICT (hash) DO NOTHING")
                .params(file.media().hash(), file.media().type(), file.bytes())
                .update()));
    }
}
