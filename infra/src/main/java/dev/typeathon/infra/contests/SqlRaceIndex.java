package dev.typeathon.infra.contests;

import dev.typeathon.command.contests.RaceIndex;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.infra.store.Store;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds races and ghosts by the log's partial indexes, whose conditions these queries repeat. */
@Component
final class SqlRaceIndex implements RaceIndex {
    private final Store store;

    SqlRaceIndex(Store store) {
        this.store = store;
    }

    @Override
    public int openRacesOf(String host) {
        return store.sql()
                .sql("""
                        SELECT COUNT(*) FROM events hosted WHERE type = 'contest.race-hosted' AND payload = ?
                        AND NOT EXISTS (SELECT 1 FROM events WHERE stream = hosted.stream AND type = 'contest.closed')
                        """)
                .param(EventJson.write(new RaceHosted(host)))
                .query(Integer.class)
                .single();
    }

    @Override
    public List<String> latestRankedGames(int limit) {
        return store.sql()
                .sql("""
                        SELECT stream FROM events WHERE type = 'typing.finished' AND payload LIKE '%"ranked":true%'
                        ORDER BY position DESC LIMIT ?
                        """)
                .param(limit)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
