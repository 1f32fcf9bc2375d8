package dev.typeathon.infra.store;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.Owned;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps the small table of streams in step with the events that open and end them. */
final class StreamRows {
    private StreamRows() {}

    static Optional<Consumer<JdbcClient>> following(String stream, long sequence, DomainEvent event) {
        if (sequence == 0 && event instanceof Owned owned) {
            return Optional.of(sql -> add(sql, stream, owned));
        }
        if (event instanceof GameEnded) {
            return Optional.of(sql -> sql.sql("UPDATE streams SET open = FALSE WHERE id = ?")
                    .param(stream)
                    .update());
        }
        return Optional.empty();
    }

    /** An erasure earlier in the same transaction has not seen this stream, which would then outlive its owner. */
    private static void add(JdbcClient sql, String stream, Owned first) {
        if (ErasedRows.has(sql, first.player())) {
            throw ErasedRows.refusal();
        }
        sql.sql("INSERT INTO streams (id, owner, open) VALUES (?, ?, ?)")
                .params(stream, first.player(), first instanceof GameStarted)
                .update();
    }
}
