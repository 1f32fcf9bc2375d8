package dev.typeathon.command;

import dev.typeathon.events.DomainEvent;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.axonframework.eventhandling.Timestamp;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.messaging.annotation.SourceId;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.jspecify.annotations.Nullable;

/** What ties a feature's rules to Axon: a stream's id, and the two ways in which events reach it. */
public abstract class StreamAggregate {
    @AggregateIdentifier
    private @Nullable String stream;

    /** Takes a fact into the state, whether it is new or read from the log. It refuses only unknown rules. */
    protected abstract void evolve(DomainEvent event, Instant time);

    /** Records what a command decided. Each event has passed through {@link #evolve} when this returns. */
    protected final void record(Command<?> command, List<? extends DomainEvent> events) {
        stream = command.stream();
        events.forEach(AggregateLifecycle::apply);
    }

    /** The id of this stream, which is known from its first event on. */
    protected final String stream() {
        return Objects.requireNonNull(stream);
    }

    @EventSourcingHandler
    final void on(DomainEvent event, @SourceId String source, @Timestamp Instant time) {
        stream = source;
        evolve(event, time);
    }
}
