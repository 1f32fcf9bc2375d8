package dev.typeathon.infra.tournaments;

import dev.typeathon.events.EventJson;
import dev.typeathon.events.tournaments.TournamentEvent.Joined;
import dev.typeathon.events.tournaments.TournamentIndex;
import dev.typeathon.infra.store.Store;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds tournaments by the log's partial indexes, whose conditions these queries repeat. */
@Component
public final class SqlTournamentIndex implements TournamentIndex {
    private final Store store;

    public SqlTournamentIndex(Store store) {
        this.store = store;
    }

    @Override
    public List<String> all() {
        return store.sql()
                .sql("SELECT stream FROM events WHERE type = 'tournament.created' ORDER BY position DESC")
                .query((row, number) -> row.getString(1))
                .list();
    }

    @Override
    public List<String> joinedBy(String player) {
        return store.sql()
                .sql(
                        "SELECT stream FROM events WHERE type = 'tournament.joined' AND payload = ? ORDER BY position DESC")
                .param(EventJson.write(new Joined(player)))
                .query((row, number) -> row.getString(1))
                .list();
    }
}
