package dev.typeathon.command.typing;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.typing.PrivacyEvent.Hidden;
import java.time.Instant;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** The stream that says that a game is private. */
public final class GamePrivacy extends StreamAggregate {
    private boolean hidden;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(HideGame command) {
        if (!hidden) {
            record(command, List.of(new Hidden(command.game(), command.player())));
        }
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        hidden = true;
    }
}
