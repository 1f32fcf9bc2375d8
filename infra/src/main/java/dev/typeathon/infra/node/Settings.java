package dev.typeathon.infra.node;

import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.infra.stream.KafkaSettings;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What {@code serve} was told.
 *
 * @param port 0 for any free one
 * @param publicUrl the address that players are given
 * @param membersOnly whether registration is closed, and everything is behind the login
 * @param guestsKeptFor how long after their last game unclaimed guests are erased; none to keep them
 */
public record Settings(
        String host,
        int port,
        StoreLocation store,
        @Nullable String mongoUri,
        KafkaSettings kafka,
        @Nullable String publicUrl,
        boolean membersOnly,
        @Nullable Duration guestsKeptFor) {

    /** With guests' games kept for good. */
    public Settings(
            String host,
            int port,
            StoreLocation store,
            @Nullable String mongoUri,
            KafkaSettings kafka,
            @Nullable String publicUrl,
            boolean membersOnly) {
        this(host, port, store, mongoUri, kafka, publicUrl, membersOnly, null);
    }

    public Path data() {
        return store.data();
    }

    /** Without MongoDB's URI, which may hold a password. */
    @Override
    public String toString() {
        return "%s:%d on %s".formatted(host, port, store);
    }
}
