package dev.typeathon.command.bomb;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import java.time.Instant;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** The stream of a player's saves. */
public final class SaveShelf extends StreamAggregate {
    private final SaveSlots slots = new SaveSlots();

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(BombCommand.StoreSave command) {
        slots.mustHaveRoomFor(command.save().name());
        record(command, List.of(command.save()));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        slots.evolve((SaveShelved) event);
    }
}
