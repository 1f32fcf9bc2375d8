package dev.typeathon.command.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.PackCommand.Publish;
import dev.typeathon.command.content.PackCommand.Retire;
import dev.typeathon.command.content.PackCommand.SetAvailability;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.PackEvent.AvailabilitySet;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackEvent.Retired;
import java.time.Instant;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The editions that have had one name. At most one of them is on offer. */
public final class PackHistory extends StreamAggregate {
    private @Nullable String onOffer;
    private boolean contestsOnly;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Publish command, PackStore store) {
        if (onOffer != null) {
            throw Refusal.conflict("There is already a pack of %s named %s. Retire it first, or choose another name."
                    .formatted(command.kind().label(), onOffer));
        }
        record(command, command.edition());
        store.keepWithCommand(command.files());
    }

    @CommandHandler
    void handle(SetAvailability command) {
        if (onOffer == null) {
            throw Library.noSuch(command.kind(), command.name());
        }
        if (command.contestsOnly() != contestsOnly) {
            record(
                    command,
                    List.of(new AvailabilitySet(command.kind(), onOffer, command.contestsOnly(), command.author())));
        }
    }

    @CommandHandler
    void handle(Retire command) {
        if (onOffer == null) {
            throw Library.noSuch(command.kind(), command.name());
        }
        record(command, List.of(new Retired(command.kind(), onOffer, command.author())));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Published published) {
            onOffer = published.name();
        } else if (event instanceof Retired) {
            onOffer = null;
        } else if (event instanceof AvailabilitySet set) {
            contestsOnly = set.contestsOnly();
        }
    }
}
