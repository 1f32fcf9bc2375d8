package dev.typeathon.infra.reading;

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

    private static final int LONGEST_FULL_PAGE = 5_000;

    /** Nothing tells a node of another's commit, and looking more often would take the processor from typists. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A page costs commits and round trips however little it holds, so a log that grows fast is read in fewer. */
    private static final long BUSY_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private static final long BUSY_EVENTS_A_SECOND = 6_000;

    private final Store store;
    private final LogTail tail;
    private final Subscriber subscriber;
    private final Fault fault;
    private final BooleanSupplier running;
    private final Deque<TrackedEventMessage<?>> messages = new ArrayDeque<>();

    private OptionalLong reached;
    private boolean behind = true;
    private boolean busy;
    private long lookedAt;
    private long lastHead = Long.MAX_VALUE;

    LogStream(
            Store store,
            LogTail tail,
            Subscriber subscriber,
            @Nullable TrackingToken token,
            Fault fault,
            BooleanSupplier running) {
        this.store = store;
        this.tail = tail;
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
            long pause = lookedAt + (busy ? BUSY_POLL_NANOS : POLL_NANOS) - System.nanoTime();
            if (behind || pause <= 0) {
                look();
            } else {
                TimeUnit.NANOSECONDS.sleep(pause);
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
        long now = System.nanoTime();
        double seconds = Math.max(now - lookedAt, POLL_NANOS) / 1e9;
        lookedAt = now;
        behind = false;
        try {
            long head = store.log().head();
            busy = head - lastHead > BUSY_EVENTS_A_SECOND * seconds;
            lastHead = head;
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
        if (subscriber.wantsKeysAndTicks()) {
            return new LogPage(after, Math.min(head, after + LONGEST_FULL_PAGE), head, List.of());
        }
        long upTo = Math.min(head, after + LONGEST_PAGE);
        boolean shares = upTo == head && subscriber instanceof ReactionSubscriber;
        return new LogPage(
                after,
                upTo,
                head,
                shares ? tail.outcomesAfter(after, head) : store.log().outcomesBetween(after, upTo));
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
