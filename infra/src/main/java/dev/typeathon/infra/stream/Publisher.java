package dev.typeathon.infra.stream;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.infra.reading.Reader;
import dev.typeathon.infra.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/**
 * Follows the log into the topic. Its bookmark moves only when the broker has acknowledged a batch and the topic is
 * still the one that holds all before it; any other topic is filled from the start.
 */
final class Publisher implements Reader, AutoCloseable {
    private static final int BATCH = 5_000;
    /** How soon a publisher with nothing to send notices that its topic has gone. */
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);

    private final EventLog log;
    private final Bookmarks bookmarks;
    private final Envelope envelope;
    private final Brokers brokers;
    private final ClientSettings settings;

    private volatile @Nullable Topic topic;
    private @Nullable Bookmark bookmark;
    private long checkedAt;

    Publisher(Store store, Brokers brokers, ClientSettings settings) {
        this.log = store.log();
        this.bookmarks = new Bookmarks(store.notes());
        this.envelope = new Envelope(store.installation());
        this.brokers = brokers;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "publisher";
    }

    @Override
    public long position() {
        return bookmarks.current().map(Bookmark::position).orElse(0L);
    }

    @Override
    public void claimed() {
        bookmark = null;
    }

    @Override
    public boolean advance(long head) throws InterruptedException {
        Optional<String> servers = brokers.bootstrap();
        if (servers.isEmpty()) {
            return false;
        }
        try {
            return publish(connectTo(servers.get()), head);
        } catch (ExecutionException | KafkaException | IllegalStateException e) {
            close();
            throw new StreamUnavailable(
                    "Kafka at %s takes no events: %s"
                            .formatted(
                                    brokers.address(),
                                    NestedExceptionUtils.getMostSpecificCause(e).getMessage()),
                    e);
        }
    }

    @Override
    public void close() {
        Topic open = topic;
        topic = null;
        if (open != null) {
            open.close();
        }
    }

    private Topic connectTo(String servers) {
        Topic open = topic;
        if (open == null || !open.isAt(servers)) {
            close();
            bookmark = null;
            open = new Topic(servers, settings, envelope);
            topic = open;
        }
        return open;
    }

    private boolean publish(Topic into, long head) throws ExecutionException, InterruptedException {
        Bookmark from = checkedBookmark(into);
        List<LoggedEvent> events = from.position() < head ? log.after(from.position(), BATCH) : List.of();
        if (events.isEmpty()) {
            return false;
        }
        Optional<Extent> reached = into.append(events, from.extent());
        if (reached.isEmpty()) {
            bookmarks.askForNewEdition();
            close();
            return true;
        }
        long last = events.get(events.size() - 1).position();
        bookmark = bookmarks.keep(new Bookmark(from.edition(), last, reached.get()));
        return last < head;
    }

    private Bookmark checkedBookmark(Topic in) throws ExecutionException, InterruptedException {
        if (bookmark == null || System.nanoTime() - checkedAt > CHECK_EVERY.toNanos()) {
            // In this order, a batch that another node has just published cannot look lost.
            Optional<Bookmark> kept = bookmarks.current();
            Extent now = in.extent();
            bookmark = kept.filter(mark -> now.covers(mark.extent())).orElseGet(() -> bookmarks.beginIn(now));
            checkedAt = System.nanoTime();
        }
        return bookmark;
    }
}
