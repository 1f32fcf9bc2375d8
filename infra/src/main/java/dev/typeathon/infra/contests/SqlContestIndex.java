package dev.typeathon.infra.contests;

import dev.typeathon.command.contests.ContestIndex;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.infra.store.Store;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds contests by the log's partial indexes, whose conditions these queries repeat. */
@Component
final class SqlContestIndex implements ContestIndex {
    private final Store store;

    SqlContestIndex(Store store) {
        this.store = store;
    }

    @Override
    public List<String> joinedBy(String player) {
        return store.sql()
                .sql("SELECT stream FROM events WHERE type = 'contest.joined' AND payload = ?")
                .param(EventJson.write(new Joined(player)))
                .query((row, number) -> row.getString(1))
                .list();
    }

    @Override
    public List<String> undecided() {
        return store.sql().sql("""
                        SELECT stream FROM events created WHERE type = 'contest.created'
                        AND NOT EXISTS (SELECT 1 FROM events WHERE stream = created.stream AND type = 'contest.decided')
                        """).query((row, number) -> row.getString(1)).list();
    }
}
