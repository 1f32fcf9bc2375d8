package dev.typeathon.infra.games;

import dev.typeathon.command.games.Silence;
import dev.typeathon.infra.store.Store;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** The games that have started and not ended, from the small table of streams. */
@Component
public class OpenGames {

    private final Store store;

    OpenGames(Store store) {
        this.store = store;
    }

    /** How many games are in play. A text that a page has only fetched ahead is not. */
    public long inPlay() {
        return store.sql().sql("""
                        SELECT COUNT(*) FROM streams
                        WHERE open AND EXISTS (SELECT 1 FROM events WHERE stream = streams.id AND sequence = 1)
                        """).query(Long.class).single();
    }

    /** The games that may have been silent for too long. Only their events can say for sure. */
    List<String> quietAt(Instant now) {
        return store.sql()
                .sql("""
                        SELECT id FROM streams
                        WHERE open AND (
                            SELECT time <= CASE WHEN sequence = 0 THEN ? ELSE ? END FROM events
                            WHERE stream = streams.id ORDER BY sequence DESC LIMIT 1)
                        """)
                .params(
                        now.minus(Silence.UNTOUCHED).toEpochMilli(),
                        now.minus(Silence.ONCE_PLAYED).toEpochMilli())
                .query((row, number) -> row.getString(1))
                .list();
    }
}
