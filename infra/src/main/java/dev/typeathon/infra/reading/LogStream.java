package dev.typeathon.infra.reading;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.infra.store.Store;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.axonframework.eventhandling.EventProcessingException;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.GenericTrackedEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingEventStream;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;

/**
 * The log as one processor's messages. Keys and ticks are left out in SQL, so they are never parsed. Each page of the
 * log is one batch, and ends with the {@link LogPage} itself as a message, whose token passes all that was left out.
 * A {@link PageSubscriber} is sent only that one.
 */
final class LogStream implements TrackingEventStream {
    /** The positions in a page without keys and ticks: few enough that it takes a fraction of a second. */
    static final int LONGEST_PAGE = 25_000;

    private static final int EVENTS_IN_A_FULL_PAGE = 5_000;

    /** Nothing tells a node of another's commit, and looking more often would take the processor from typists. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private final Store store;
    private final Subscriber subscriber;
    private final Fault fault;
    private final BooleanSupplier running;
    private final Deque<TrackedEventMessage<?>> messages = new ArrayDeque<>();

    private OptionalLong reached;
    private boolean behind = true;
    private long lookedAt;

    LogStream(Store store, Subscriber subscriber, @Nullable TrackingToken token, Fault fault, BooleanSupplier running) {
        this.store = store;
        this.subscriber = subscriber;
        this.fault = fault;
        this.running = running;
        reached = token == null ? OptionalLong.empty() : token.position();
        subscriber.claimed();
    }

    /** Never reads on, which is what ends a batch with its page. */
    @Override
    public Optional<TrackedEventMessage<?>> peek() {
        return Optional.ofNullable(messages.peek());
    }

    @Override
    public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
        long deadline = System.nanoTime() + unit.toNanos(timeout);
        while (messages.isEmpty() && running.getAsBoolean() && System.nanoTime() - deadline < 0) {
            if (behind || System.nanoTime() - lookedAt >= POLL_NANOS) {
                look();
            } else {
                TimeUnit.NANOSECONDS.sleep(NAP_NANOS);
            }
        }
        return !messages.isEmpty();
    }

    @Override
    public TrackedEventMessage<?> nextAvailable() throws InterruptedException {
        while (!hasNextAvailable(1, TimeUnit.SECONDS)) {
            if (!running.getAsBoolean()) {
                throw new InterruptedException("The processor has stopped.");
            }
        }
        return messages.remove();
    }

    @Override
    public void close() {
        subscriber.released();
    }

    private void look() throws InterruptedException {
        lookedAt = System.nanoTime();
        behind = false;
        try {
            long head = store.log().head();
            fault.aimAt(head);
            OptionalLong from = subscriber.resumeAt(reached, head);
            if (from.isPresent() && from.getAsLong() < head) {
                offer(read(from.getAsLong(), head));
            } else {
                fault.clear();
            }
        } catch (InterruptedException e) {
            throw e;
        } catch (Exception e) {
            if (running.getAsBoolean()) {
                fault.report(e);
            }
            throw new EventProcessingException("The next batch cannot be read.", e);
        }
    }

    private LogPage read(long after, long head) {
        EventLog log = store.log();
        if (!subscriber.wantsKeysAndTicks()) {
            long upTo = Math.min(head, after + LONGEST_PAGE);
            return new LogPage(after, upTo, head, log.outcomesBetween(after, upTo));
        }
        List<LoggedEvent> events = log.after(after, EVENTS_IN_A_FULL_PAGE);
        long upTo = events.isEmpty() ? head : events.get(events.size() - 1).position();
        return new LogPage(after, upTo, Math.max(head, upTo), events);
    }

    private void offer(LogPage page) {
        if (!(subscriber instanceof PageSubscriber)) {
            page.events().forEach(logged -> messages.add(message(logged)));
        }
        messages.add(new GenericTrackedEventMessage<>(
                new GlobalSequenceTrackingToken(page.upTo()), new GenericEventMessage<>(page)));
        reached = OptionalLong.of(page.upTo());
        behind = page.upTo() < page.head();
    }

    private static TrackedEventMessage<?> message(LoggedEvent logged) {
        return new GenericTrackedDomainEventMessage<>(
                new GlobalSequenceTrackingToken(logged.position()),
                new GenericDomainEventMessage<>(
                        StreamIds.prefixOf(logged.stream()),
                        logged.stream(),
                        logged.sequence(),
                        logged.event(),
                        MetaData.emptyInstance(),
                        logged.id(),
                        logged.time()));
    }
}
