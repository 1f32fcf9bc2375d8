package dev.typeathon.infra.store;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.GameHidden;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The ids of erased players, their guests and their streams. Nothing can be appended under any of them again. */
final class ErasedRows {
    private static final int STREAMS_A_COMMIT = 20;
    private static final int IDS_A_QUERY = 500;

    private ErasedRows() {}

    /** The account goes at once. Its streams are only marked, since deleting many would hold up all other appends. */
    static void mark(JdbcClient sql, String player) {
        List.of(
                        "INSERT INTO erased (id) VALUES (:player)",
                        "INSERT INTO erased (id) SELECT id FROM guests WHERE player = :player ON CONFLICT DO NOTHING",
                        """
                        INSERT INTO erased (id) SELECT id FROM streams WHERE id <> :player
                        AND owner IN (SELECT id FROM guests WHERE player = :player UNION SELECT :player)
                        ON CONFLICT DO NOTHING""",
                        "DELETE FROM guests WHERE player = :player",
                        "DELETE FROM tokens WHERE player = :player",
                        "DELETE FROM accounts WHERE id = :player")
                .forEach(statement -> sql.sql(statement).param("player", player).update());
    }

    static boolean has(JdbcClient sql, String id) {
        return sql.sql("SELECT id FROM erased WHERE id = ?")
                .param(id)
                .query(String.class)
                .optional()
                .isPresent();
    }

    static Refusal refusal() {
        return Refusal.forbidden("This player has been erased.");
    }

    static void refuseAnyOf(Connection connection, List<String> ids) throws SQLException {
        for (int from = 0; from < ids.size(); from += IDS_A_QUERY) {
            List<String> some = ids.subList(from, Math.min(ids.size(), from + IDS_A_QUERY));
            String places = String.join(",", Collections.nCopies(some.size(), "?"));
            try (PreparedStatement select =
                    connection.prepareStatement("SELECT id FROM erased WHERE id IN (" + places + ")")) {
                for (int index = 0; index < some.size(); index++) {
                    select.setString(index + 1, some.get(index));
                }
                try (ResultSet found = select.executeQuery()) {
                    if (found.next()) {
                        throw refusal();
                    }
                }
            }
        }
    }

    /** One at a time, or one erasure could clear the journal's mark that another has just set. */
    static synchronized void deleteMarkedStreams(Store store) {
        List<String> streams = nextMarked(store);
        if (!streams.isEmpty()) {
            Journal.markStale(store);
        }
        for (; !streams.isEmpty(); streams = nextMarked(store)) {
            Map<String, List<String>> ids = Map.of("ids", streams);
            store.write(sql -> {
                sql.sql("DELETE FROM events WHERE stream IN (:ids)").params(ids).update();
                sql.sql("DELETE FROM streams WHERE id IN (:ids)").params(ids).update();
            });
        }
        Journal.emptyIfStale(store);
    }

    /** Never during a deletion, which has set the journal's mark for rows that it has yet to delete. */
    static synchronized void emptyJournal(Store store) {
        Journal.emptyIfStale(store);
    }

    /** The stream that makes a game private waits for the game to go, which would otherwise be public meanwhile. */
    private static List<String> nextMarked(Store store) {
        String prefix = GameHidden.streamOf("");
        return store.sql()
                .sql("""
                        SELECT id FROM erased WHERE EXISTS (SELECT 1 FROM streams WHERE streams.id = erased.id)
                        AND NOT (id LIKE ? AND EXISTS (SELECT 1 FROM streams WHERE streams.id = SUBSTR(erased.id, ?)))
                        LIMIT ?""")
                .params(prefix + "%", prefix.length() + 1, STREAMS_A_COMMIT)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
