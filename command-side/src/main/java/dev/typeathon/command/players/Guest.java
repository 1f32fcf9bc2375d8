package dev.typeathon.command.players;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.players.GuestEvent.Named;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A guest's stream. It holds only a nickname, so that no shared stream has to. */
public final class Guest extends StreamAggregate {
    private @Nullable String name;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(NameGuest command) {
        String wanted = command.name() == null
                ? Objects.requireNonNullElse(name, "")
                : command.name().text();
        if (!wanted.equals(name)) {
            record(command, List.of(new Named(command.stream(), wanted)));
        }
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Named named) {
            name = named.name();
        }
    }
}
