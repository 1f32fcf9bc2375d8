package dev.typeathon.command;

import java.time.Duration;
import org.axonframework.common.caching.Cache;
import org.axonframework.eventsourcing.CachingEventSourcingRepository;
import org.axonframework.eventsourcing.EventSourcedAggregate;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.modelling.command.Repository;

/** Keeps aggregates in play in memory. Where other nodes write too, it brings one up to the log first. */
final class FreshRepository<T> extends CachingEventSourcingRepository<T> {
    private static final int CACHED = 4_000;
    private static final Duration IDLE = Duration.ofMinutes(2);

    private final EventStore store;
    private final Cache cache;
    private final boolean shared;

    private FreshRepository(Builder<T> builder, EventStore store, Cache cache, boolean shared) {
        super(builder.eventStore(store).cache(cache));
        this.store = store;
        this.cache = cache;
        this.shared = shared;
    }

    static <T> Repository<T> of(Class<T> type, EventStore store, boolean shared, ParameterResolverFactory parameters) {
        Builder<T> builder = EventSourcingRepository.builder(type).parameterResolverFactory(parameters);
        return new FreshRepository<>(builder, store, new BoundedCache(CACHED, IDLE), shared);
    }

    @Override
    protected EventSourcedAggregate<T> doLoadWithLock(String stream, Long expectedVersion) {
        EventSourcedAggregate<T> aggregate = super.doLoadWithLock(stream, expectedVersion);
        if (!shared) {
            return aggregate;
        }
        long last = store.lastSequenceNumberFor(stream).orElse(-1L);
        if (last == aggregate.version()) {
            return aggregate;
        }
        // It is cached again when its command has succeeded.
        cache.remove(stream);
        if (last > aggregate.version()) {
            // A room's quiz is a long stream. A node that read all of it for each try would always lose to a busy one.
            DomainEventStream news = store.readEvents(stream, aggregate.version() + 1);
            if (news.hasNext()) {
                aggregate.initializeState(news);
                return aggregate;
            }
        }
        return super.doLoadWithLock(stream, expectedVersion);
    }
}
