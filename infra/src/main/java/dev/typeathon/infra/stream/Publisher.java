package dev.typeathon.infra.stream;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.LogPage;
import dev.typeathon.events.RawEvent;
import dev.typeathon.infra.reading.PageSubscriber;
import dev.typeathon.infra.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/**
 * Follows the log into the topic. Its token moves only when the broker has acknowledged a batch. The bookmark says
 * which topic that token is good for; any other topic is filled from the start.
 */
final class Publisher implements PageSubscriber, AutoCloseable {
    /** How soon a publisher with nothing to send notices that its topic has gone. */
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);

    private final Store store;
    private final Bookmarks bookmarks;
    private final Envelope envelope;
    private final Brokers brokers;
    private final ClientSettings settings;

    private volatile @Nullable Topic topic;
    private @Nullable Bookmark bookmark;
    private long checkedAt;

    Publisher(Store store, Brokers brokers, ClientSettings settings) {
        this.store = store;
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
    public boolean wantsKeysAndTicks() {
        return true;
    }

    @Override
    public long position(OptionalLong token) {
        return bookmarks.current().map(mark -> mark.resumeAt(token)).orElse(0L);
    }

    @Override
    public void claimed() {
        bookmark = null;
    }

    @Override
    public OptionalLong resumeAt(OptionalLong reached, long head) throws InterruptedException {
        Optional<String> servers = brokers.bootstrap();
        if (servers.isEmpty()) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(checkedBookmark(connectTo(servers.get())).resumeAt(reached));
        } catch (ExecutionException | KafkaException | IllegalStateException e) {
            throw disconnect(e);
        }
    }

    @Override
    public void accept(LogPage page) throws InterruptedException {
        Bookmark from = Objects.requireNonNull(bookmark);
        List<RawEvent> events = store.rawBetween(page.after(), page.upTo());
        try {
            Optional<Extent> reached = Objects.requireNonNull(topic).append(events, from.extent());
            if (reached.isPresent()) {
                bookmark = bookmarks.keep(new Bookmark(from.edition(), page.upTo(), reached.get()));
            } else {
                bookmarks.askForNewEdition();
                close();
            }
        } catch (ExecutionException | KafkaException | IllegalStateException e) {
            throw disconnect(e);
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

    private StreamUnavailable disconnect(Exception cause) {
        close();
        return new StreamUnavailable(
                "Kafka at %s takes no events: %s"
                        .formatted(
                                brokers.address(),
                                NestedExceptionUtils.getMostSpecificCause(cause).getMessage()),
                cause);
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
