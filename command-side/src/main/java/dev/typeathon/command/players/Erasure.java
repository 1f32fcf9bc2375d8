package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import java.time.Instant;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** The one event that is left of a player. */
public final class Erasure extends StreamAggregate {
    private boolean done;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Erase command) {
        if (!done) {
            Actor player = command.player();
            record(
                    command,
                    List.of(new Erased(
                            player.id(), player.guests().stream().sorted().toList())));
        }
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        done = true;
    }
}
