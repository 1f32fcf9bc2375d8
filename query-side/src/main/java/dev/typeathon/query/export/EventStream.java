package dev.typeathon.query.export;

import java.util.Optional;

/** The Kafka topic, as organisers see it. */
public interface EventStream {
    /** What consumers connect to; nothing if this server does not publish. */
    Optional<String> servers();

    String topic();

    /** Publishes the whole log again, in the background, behind what the topic holds. */
    void republish();
}
