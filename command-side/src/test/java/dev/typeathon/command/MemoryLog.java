package dev.typeathon.command;

import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.LoggedEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.eventsourcing.eventstore.inmemory.InMemoryEventStorageEngine;

/** A log in memory with the real aggregates on it, for the tests of use cases. */
public final class MemoryLog implements EventLog {
    private final List<LoggedEvent> events = new ArrayList<>();
    private final EventStore store;
    private int commitsLeft = Integer.MAX_VALUE;

    public MemoryLog() {
        this(commit -> {});
    }

    /** @param sideRows gets the events of each commit, and may refuse it */
    public MemoryLog(Consumer<List<DomainEvent>> sideRows) {
        var engine = new InMemoryEventStorageEngine() {
            @Override
            public void appendEvents(List<? extends EventMessage<?>> messages) {
                if (commitsLeft == 0) {
                    throw new Refusal(Refusal.Kind.UNAVAILABLE, "The store is away.");
                }
                sideRows.accept(messages.stream()
                        .map(message -> (DomainEvent) message.getPayload())
                        .toList());
                commitsLeft--;
                messages.forEach(message -> keep((DomainEventMessage<?>) message));
                super.appendEvents(messages);
            }
        };
        store = EmbeddedEventStore.builder().storageEngine(engine).build();
    }

    /** @param resources what the handlers of the aggregates under test ask for */
    public Commands commands(Object... resources) {
        return AggregateCatalogue.commands(store, false, List.of(resources));
    }

    public void append(List<LoggedEvent> stream) {
        stream.forEach(logged -> store.publish(
                new GenericDomainEventMessage<>("test", logged.stream(), logged.sequence(), logged.event())));
    }

    /** Takes this many more commits and no more, as a server that is killed. */
    public void failAfter(int commits) {
        commitsLeft = commits;
    }

    public void recover() {
        commitsLeft = Integer.MAX_VALUE;
    }

    @Override
    public List<LoggedEvent> stream(String id) {
        return events.stream().filter(logged -> logged.stream().equals(id)).toList();
    }

    @Override
    public List<LoggedEvent> after(long position, int limit) {
        return events.stream().skip(position).limit(limit).toList();
    }

    @Override
    public List<LoggedEvent> outcomesBetween(long after, long upTo) {
        return after(after, Math.toIntExact(upTo - after)).stream()
                .filter(logged -> !(logged.event() instanceof InPlay))
                .toList();
    }

    @Override
    public long head() {
        return events.size();
    }

    private void keep(DomainEventMessage<?> message) {
        var event = (DomainEvent) message.getPayload();
        events.add(new LoggedEvent(
                head() + 1,
                message.getAggregateIdentifier(),
                message.getSequenceNumber(),
                message.getTimestamp(),
                event));
    }
}
