package dev.typeathon.command;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.typeathon.events.StreamIds;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.CommandResultMessage;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.commandhandling.NoHandlerForCommandException;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.callbacks.FutureCallback;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.AggregateNotFoundException;
import org.axonframework.modelling.command.ConcurrencyException;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;

/** Sends commands to their aggregates. When {@link #send} returns, the command's events are on disk. */
public final class Commands {
    private static final int TRIES = 5;

    /**
     * A whole room sends these at once, and one at a quiet node can lose to every one at a busy node. Each loss is
     * another's commit, so this is enough for the largest room, of 1,000, to join and then change teams.
     */
    private static final int TRIES_OF_A_LEADING_COMMAND = 2_000;

    private final Map<String, Class<? extends StreamAggregate>> aggregates;
    private final LoadingCache<Class<?>, CommandBus> buses;

    /** @deprecated Use {@code AggregateCatalogue.commands}. */
    @Deprecated
    public Commands(EventStore store, boolean shared, List<Object> resources) {
        this(Aggregates.byPrefix(), store, shared, resources);
    }

    /**
     * @param aggregates which of them decides for the streams of each prefix
     * @param shared whether other nodes append to this store too
     * @param resources what command handlers may ask for as parameters, by type
     */
    public Commands(
            Map<String, Class<? extends StreamAggregate>> aggregates,
            EventStore store,
            boolean shared,
            List<Object> resources) {
        this.aggregates = Map.copyOf(aggregates);
        var parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Commands.class),
                new SimpleResourceParameterResolverFactory(resources));
        // Each aggregate has its own bus, so that the games can share commands such as PressKeys.
        buses = Caffeine.newBuilder().build(type -> bus(type, store, shared, parameters));
    }

    /** @throws Refusal if the rules do not allow it, or the store cannot take it now */
    public <R> R send(Command<R> command) {
        return untilUncontested(command, () -> route(command));
    }

    /**
     * Stores the events of all these commands in one commit, or those of none. Each stream is locked until the commit,
     * so send the command for the stream that others want most last.
     *
     * @throws Refusal if the rules do not allow one of them, or the store cannot take them now
     */
    public void sendTogether(List<? extends Command<?>> commands) {
        sendTogether(commands, () -> {});
    }

    /** @param sideRows asks the store for rows that are to be part of the same commit; it may run more than once */
    public void sendTogether(List<? extends Command<?>> commands, Runnable sideRows) {
        // Axon hands the events of a nested unit of work to the outer one, which appends them all at once.
        untilUncontested(commands.get(commands.size() - 1), () -> {
            DefaultUnitOfWork.startAndGet(null).execute(() -> {
                commands.forEach(this::routeWithFollowers);
                sideRows.run();
            });
            return commands;
        });
    }

    private void routeWithFollowers(Command<?> command) {
        if (command instanceof LeadingCommand leading) {
            route(leading).forEach(this::routeWithFollowers);
        } else {
            route(command);
        }
    }

    private static <R> R untilUncontested(Command<?> command, Supplier<R> attempt) {
        int tries = command instanceof LeadingCommand ? TRIES_OF_A_LEADING_COMMAND : TRIES;
        for (int tried = 0; tried < tries; tried++) {
            try {
                return attempt.get();
            } catch (ConcurrencyException e) {
                // The rollback has dropped the cached aggregate, so the next try decides on what won.
            }
        }
        throw Refusal.conflict("Another request changed %s first.".formatted(command.stream()))
                .onPage("Something else changed this at the same moment. Try again.");
    }

    private <R> R route(Command<R> command) {
        Class<?> aggregate = aggregates.get(StreamIds.prefixOf(command.stream()));
        if (aggregate == null) {
            throw noSuch(command);
        }
        try {
            return dispatch(buses.get(aggregate), command);
        } catch (AggregateNotFoundException | NoHandlerForCommandException e) {
            throw noSuch(command);
        }
    }

    private static <R> R dispatch(CommandBus bus, Command<R> command) {
        var reply = new FutureCallback<Command<R>, R>();
        bus.dispatch(GenericCommandMessage.asCommandMessage(command), reply);
        CommandResultMessage<? extends R> result = reply.getResult();
        if (result.isExceptional()) {
            // Axon wraps what an aggregate throws while it is loaded.
            if (result.exceptionResult().getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            throw result.exceptionResult() instanceof RuntimeException failure
                    ? failure
                    : new IllegalStateException(result.exceptionResult());
        }
        return result.getPayload();
    }

    private static <T> CommandBus bus(
            Class<T> type, EventStore store, boolean shared, ParameterResolverFactory parameters) {
        CommandBus bus = SimpleCommandBus.builder().build();
        AggregateAnnotationCommandHandler.<T>builder()
                .aggregateType(type)
                .commandTargetResolver(message ->
                        new VersionedAggregateIdentifier((Object) ((Command<?>) message.getPayload()).stream(), null))
                .parameterResolverFactory(parameters)
                .repository(FreshRepository.of(type, store, shared, parameters))
                .build()
                .subscribe(bus);
        return bus;
    }

    private static Refusal noSuch(Command<?> command) {
        return Refusal.unknown("There is no %s that can take this request.".formatted(command.stream()))
                .onPage("That is no longer there. Load the page again.");
    }
}
