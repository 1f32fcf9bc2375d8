package dev.typeathon.infra.games;

import dev.typeathon.command.games.Silence;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.TypeList;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** The games that have started and not ended, from the small table of streams. */
@Component
public class OpenGames {

    /** Whether an event leaves its game waiting for a player who may be far away. */
    private static final String WAITS = "(sequence = 0 OR type IN (" + TypeList.of(Silence.BREAKS::contains) + "))";

    private final Store store;

    OpenGames(Store store) {
        this.store = store;
    }

    /** How many games are in play. A text that a page has only fetched ahead is not, nor is a paused game. */
    public long inPlay() {
        return store.sql().sql("""
                        SELECT COUNT(*) FROM streams
                        WHERE open AND NOT (
                            SELECT %s FROM events WHERE stream = streams.id ORDER BY sequence DESC LIMIT 1)
                        """.formatted(WAITS)).query(Long.class).single();
    }

    /** The games that may have been silent for too long. Only their events can say for sure. */
    List<String> quietAt(Instant now) {
        return store.sql()
                .sql("""
                        SELECT id FROM streams
                        WHERE open AND (
                            SELECT time <= CASE WHEN %s THEN ? ELSE ? END FROM events
                            WHERE stream = streams.id ORDER BY sequence DESC LIMIT 1)
                        """.formatted(WAITS))
                .params(
                        now.minus(Silence.UNTOUCHED).toEpochMilli(),
                        now.minus(Silence.ONCE_PLAYED).toEpochMilli())
                .query((row, number) -> row.getString(1))
                .list();
    }
}
