package dev.typeathon.infra.store;

import dev.typeathon.command.Actor;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Roll;
import dev.typeathon.events.players.NameKey;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The roll, from the tables of accounts and streams. */
@Component
final class SqlRoll implements Roll {
    private final Store store;

    SqlRoll(Store store) {
        this.store = store;
    }

    @Override
    public List<Account> matching(String text, int offset, int limit) {
        // Letter case is folded here, because SQLite knows it only for ASCII.
        String key = NameKey.of(text);
        return store
                .sql()
                .sql("SELECT id, name_key, full_name FROM accounts ORDER BY name_key")
                .query((row, number) -> Map.entry(row.getString(1), row.getString(2) + "\n" + row.getString(3)))
                .list()
                .stream()
                .filter(names -> key.isEmpty() || NameKey.of(names.getValue()).contains(key))
                .skip(offset)
                .limit(limit)
                .flatMap(names -> store.accounts().withId(names.getKey()).stream())
                .toList();
    }

    @Override
    public List<String> streamsOf(Actor player) {
        return store.sql()
                .sql(
                        "SELECT id FROM streams WHERE owner IN (SELECT id FROM guests WHERE player = :player UNION SELECT :player) ORDER BY id")
                .param("player", player.id())
                .query((row, number) -> row.getString(1))
                .list();
    }

    @Override
    public void finishErasures() {
        ErasedRows.deleteMarkedStreams(store);
    }
}
