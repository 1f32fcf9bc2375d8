package dev.typeathon.infra.store;

import dev.typeathon.events.EventType;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What commits together: one command's events, and the rows that go with them. */
record Write(List<Row> events, List<Consumer<JdbcClient>> sideRows, CompletableFuture<Void> done) {
    /** An event as it is stored, but for its position. */
    record Row(String stream, long sequence, EventType type, long time, String payload) {}

    Write(List<Row> events, List<Consumer<JdbcClient>> sideRows) {
        this(events, sideRows, new CompletableFuture<>());
    }
}
