package dev.typeathon.infra.stream;

import static org.awaitility.Awaitility.await;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import io.cloudevents.CloudEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A store and its publisher, which a test steps by hand. */
final class Publishing implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(3);

    final Store store;
    private Publisher publisher;

    Publishing(Path folder) {
        store = Store.open(new StoreLocation(folder, null));
    }

    /** A new publisher, as after a restart. */
    Publisher to(Brokers brokers, ClientSettings settings) {
        if (publisher != null) {
            publisher.close();
        }
        publisher = new Publisher(store, brokers, settings);
        return publisher;
    }

    void stepUntil(BooleanSupplier done) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .ignoreException(StreamUnavailable.class)
                .until(() -> {
                    publisher.advance(store.log().head());
                    return done.getAsBoolean();
                });
    }

    void catchUp() {
        stepUntil(() -> publisher.position() == store.log().head());
    }

    /** Steps until the publisher has begun anew and caught up, which a bookmark from before cannot satisfy. */
    void catchUpFrom(Bookmark before) {
        stepUntil(() -> new Bookmarks(store.notes())
                .current()
                .filter(now ->
                        !now.equals(before) && now.position() == store.log().head())
                .isPresent());
    }

    Bookmark bookmark() {
        return new Bookmarks(store.notes()).current().orElseThrow();
    }

    List<String> idsInLog() {
        return Logs.all(store).stream().map(LoggedEvent::id).toList();
    }

    static List<String> ids(List<CloudEvent> events) {
        return events.stream().map(CloudEvent::getId).toList();
    }

    @Override
    public void close() {
        if (publisher != null) {
            publisher.close();
        }
        store.close();
    }
}
