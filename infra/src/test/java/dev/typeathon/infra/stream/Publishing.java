package dev.typeathon.infra.stream;

import static org.awaitility.Awaitility.await;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.reading.Readers;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.ui.status.ReaderStatus;
import io.cloudevents.CloudEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** A store and its publisher's event processor. */
final class Publishing implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(3);

    final Store store;
    private Publisher publisher;
    private Readers readers;

    Publishing(Path folder) {
        store = Store.open(new StoreLocation(folder, null));
    }

    /** Starts a new publisher, as after a restart. */
    void to(Brokers brokers, ClientSettings settings) {
        stop();
        publisher = new Publisher(store, brokers, settings);
        readers = new Readers(store, List.of(publisher));
        readers.start();
    }

    void stop() {
        if (readers != null) {
            readers.stop();
            publisher.close();
            readers = null;
        }
    }

    ReaderStatus status() {
        return readers.statuses().get(0);
    }

    String awaitFault() {
        return await().atMost(PATIENCE).until(() -> status().fault(), Objects::nonNull);
    }

    void catchUp() {
        await().atMost(PATIENCE).until(() -> status().equals(new ReaderStatus("publisher", 0L, null)));
    }

    /** Waits until the publisher has begun anew and caught up, which a bookmark from before cannot satisfy. */
    void catchUpFrom(Bookmark before) {
        await().atMost(PATIENCE)
                .until(() -> new Bookmarks(store.notes())
                        .current()
                        .filter(now -> !now.equals(before)
                                && now.position() == store.log().head())
                        .isPresent());
        catchUp();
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
        stop();
        store.close();
    }
}
