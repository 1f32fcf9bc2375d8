package dev.typeathon.infra.store;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Guests;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.reviews.Decision;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Guests, from the table of streams. Nothing else is stored of them. */
@Component
public final class SqlGuests implements Guests {
    /** Whether {@code own.owner} is idle since {@code :moment}. */
    private static final String IDLE = """
            NOT EXISTS (SELECT 1 FROM guests WHERE guests.id = own.owner)
            AND NOT EXISTS (
                SELECT 1 FROM streams WHERE streams.owner = own.owner AND (streams.open OR (
                    SELECT time FROM events WHERE stream = streams.id AND type NOT IN (%s)
                    ORDER BY sequence DESC LIMIT 1) > :moment))
            """.formatted(TypeList.of(SqlGuests::isOthersDoing));

    private final Store store;

    public SqlGuests(Store store) {
        this.store = store;
    }

    private static boolean isOthersDoing(Class<?> event) {
        return Stream.of(GameAbandoned.class, GameHidden.class, Decision.class)
                .anyMatch(kind -> kind.isAssignableFrom(event));
    }

    @Override
    public List<String> idleSince(Instant moment, int limit) {
        return store.sql()
                .sql("""
                        SELECT owner FROM (SELECT DISTINCT owner FROM streams WHERE owner LIKE 'g-%%') own
                        WHERE NOT EXISTS (SELECT 1 FROM erased WHERE erased.id = own.owner) AND %s
                        ORDER BY owner LIMIT :most
                        """.formatted(IDLE))
                .param("moment", moment.toEpochMilli())
                .param("most", limit)
                .query((row, number) -> row.getString(1))
                .list();
    }

    @Override
    public boolean isErased(String guest) {
        return ErasedRows.has(store.sql(), guest);
    }

    /** Writers take turns, so a claim or a new game is stored either before this looks, or after the erasure. */
    @Override
    public void requireIdleWithCommand(String guest, Instant moment) {
        SideRows.withCommand(sql -> {
            boolean idle = sql.sql("SELECT %s FROM (SELECT CAST(:guest AS TEXT) AS owner) own".formatted(IDLE))
                    .param("guest", guest)
                    .param("moment", moment.toEpochMilli())
                    .query(Boolean.class)
                    .single();
            if (!idle) {
                throw Refusal.conflict("This guest has come back.");
            }
        });
    }
}
