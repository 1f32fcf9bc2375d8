package dev.typeathon.infra.store;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.typing.TypingIndex;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds typing games by the table of streams, and by the partial index of repeats, whose condition it repeats. */
@Component
public final class SqlTypingIndex implements TypingIndex {
    private final Store store;
    private final SqlEventLog log;

    public SqlTypingIndex(Store store) {
        this.store = store;
        this.log = new SqlEventLog(store.connections());
    }

    @Override
    public List<LoggedEvent> repeatsOf(LoggedEvent start) {
        return log.select("""
                WHERE type = 'typing.started' AND payload LIKE '%"repeatOf":%' AND position > ? AND payload LIKE ?
                """, start.position(), "%\"repeatOf\":\"" + start.stream() + "\"%");
    }

    @Override
    public List<LoggedEvent> startedBy(String player, long after) {
        String person = store.accounts().withGuest(player).map(Account::id).orElse(player);
        return log.select("""
                WHERE sequence = 0 AND type = 'typing.started' AND position > ? AND stream IN (
                    SELECT id FROM streams WHERE owner IN (SELECT id FROM guests WHERE player = ? UNION SELECT ?))
                """, after, person, person);
    }
}
