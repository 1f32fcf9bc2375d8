package dev.typeathon.infra.store;

import dev.typeathon.events.EventType;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What commits together: one command's events, and the rows that go with them.
 *
 * @param ids the streams and owners that it writes under
 */
record Write(List<Row> events, Set<String> ids, List<Consumer<JdbcClient>> sideRows, CompletableFuture<Void> done) {
    /** An event as it is stored, but for its position. */
    record Row(String stream, long sequence, EventType type, long time, String payload) {}

    static Write of(Consumer<JdbcClient> work) {
        return new Write(List.of(), Set.of(), List.of(work), new CompletableFuture<>());
    }
}
