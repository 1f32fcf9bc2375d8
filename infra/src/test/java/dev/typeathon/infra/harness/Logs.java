package dev.typeathon.infra.harness;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.infra.store.Store;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** Puts events straight into a store, for tests that care about the log and not about the rules. */
public final class Logs {
    private Logs() {}

    public static void append(Store store, String stream, Instant time, List<? extends DomainEvent> events) {
        int first = store.log().stream(stream).size();
        store.write(sql -> {
            int sequence = first;
            for (DomainEvent event : events) {
                EventType type = EventType.of(event);
                sql.sql(
                                "INSERT INTO events (stream, sequence, type, revision, time, payload) VALUES (?, ?, ?, ?, ?, ?)")
                        .params(
                                stream,
                                sequence++,
                                type.name(),
                                type.revision(),
                                time.toEpochMilli(),
                                EventJson.write(event))
                        .update();
            }
        });
    }

    public static void appendKeys(Store store, String game, int count) {
        append(
                store,
                game,
                Instant.now(),
                IntStream.range(0, count)
                        .mapToObj(
                                index -> new TypingEvent.KeyPressed(index, 100L * index, "é", "é", 0, KeyOutcome.RIGHT))
                        .toList());
    }

    public static List<LoggedEvent> all(Store store) {
        return store.log().after(0, Integer.MAX_VALUE);
    }
}
