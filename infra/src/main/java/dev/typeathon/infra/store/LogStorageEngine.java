package dev.typeathon.infra.store;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.events.players.PlayerEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EventStorageEngine;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Axon's storage engine, on lean rows: no metadata, and an event's id is made from its stream and sequence. */
final class LogStorageEngine implements EventStorageEngine {
    private static final int PAGE = 1_000;

    private final SqlEventLog log;
    private final Writer writer;
    private final SqlAccounts accounts;

    LogStorageEngine(SqlEventLog log, Writer writer, SqlAccounts accounts) {
        this.log = log;
        this.writer = writer;
        this.accounts = accounts;
    }

    @Override
    public void appendEvents(List<? extends EventMessage<?>> messages) {
        var rows = new ArrayList<Write.Row>(messages.size());
        var sideRows = new ArrayList<Consumer<JdbcClient>>();
        var ids = new HashSet<String>();
        var changedAccounts = new HashSet<String>();
        for (EventMessage<?> each : messages) {
            var message = (DomainEventMessage<?>) each;
            var event = (DomainEvent) message.getPayload();
            String stream = message.getAggregateIdentifier();
            long time = messages.get(0).getTimestamp().toEpochMilli();
            rows.add(new Write.Row(
                    stream, message.getSequenceNumber(), EventCatalogue.typeOf(event), time, EventJson.write(event)));
            StreamRows.following(stream, message.getSequenceNumber(), event).ifPresent(sideRows::add);
            ids.add(stream);
            if (event instanceof Owned owned) {
                ids.add(owned.player());
            }
            if (event instanceof PlayerEvent change) {
                sideRows.add(sql -> AccountRows.follow(sql, change));
                changedAccounts.add(change.player());
            }
        }
        sideRows.addAll(SideRows.take());
        try {
            writer.commit(new Write(rows, ids, sideRows, new CompletableFuture<>()));
        } finally {
            changedAccounts.forEach(accounts::forget);
        }
    }

    @Override
    public DomainEventStream readEvents(String stream, long firstSequence) {
        return DomainEventStream.of(
                log.streamFrom(stream, firstSequence).stream().map(LogStorageEngine::message));
    }

    @Override
    public Stream<? extends TrackedEventMessage<?>> readEvents(@Nullable TrackingToken token, boolean mayBlock) {
        long position = token == null ? 0 : token.position().orElse(0);
        return Stream.iterate(
                        log.after(position, PAGE),
                        page -> !page.isEmpty(),
                        page -> log.after(page.get(page.size() - 1).position(), PAGE))
                .flatMap(List::stream)
                .map(logged -> new GenericTrackedDomainEventMessage<>(
                        new GlobalSequenceTrackingToken(logged.position()), message(logged)));
    }

    @Override
    public Optional<Long> lastSequenceNumberFor(String stream) {
        return log.lastSequence(stream);
    }

    @Override
    public Optional<DomainEventMessage<?>> readSnapshot(String stream) {
        return Optional.empty();
    }

    @Override
    public void storeSnapshot(DomainEventMessage<?> snapshot) {
        throw new UnsupportedOperationException("Streams are short, and have no snapshots.");
    }

    private static DomainEventMessage<?> message(LoggedEvent logged) {
        return new GenericDomainEventMessage<>(
                StreamIds.prefixOf(logged.stream()),
                logged.stream(),
                logged.sequence(),
                logged.event(),
                MetaData.emptyInstance(),
                logged.id(),
                logged.time());
    }
}
