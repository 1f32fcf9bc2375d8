package dev.typeathon.command.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.PackCommand.Artwork;
import dev.typeathon.command.content.PackCommand.Begin;
import dev.typeathon.command.content.PackCommand.Edit;
import dev.typeathon.command.content.PackCommand.Publish;
import dev.typeathon.command.content.PackCommand.Replace;
import dev.typeathon.command.content.PackCommand.Retire;
import dev.typeathon.command.content.PackCommand.SetAvailability;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.PackEvent.AvailabilitySet;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackEvent.Retired;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/**
 * The editions that have had one name. At most one of them is on offer. Its items are the library's to hold, so that a
 * large pack is in memory once. The library is never behind this stream; if another node has put it ahead, the commit
 * fails, and the command is tried again.
 */
public final class PackHistory extends StreamAggregate {
    private @Nullable String onOffer;
    private boolean contestsOnly;
    private int editions;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Publish command, PackStore store) {
        mustBeFree(command);
        record(command, command.edition());
        store.keepWithCommand(command.files());
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Begin command, PackStore store) {
        mustBeFree(command);
        setAvailability(command, command.name(), contestsOnly || command.contestsOnly(), command.author());
        Artwork artwork = command.artwork();
        record(
                command,
                List.of(new EditionSaved(
                        command.kind(),
                        command.name(),
                        editions + 1,
                        0,
                        false,
                        artwork.host(),
                        artwork.background(),
                        command.author())));
        store.keepWithCommand(command.files());
    }

    @CommandHandler
    Saved handle(Edit command, Library library, PackStore store) {
        Contents pack = library.forContests().contents(command.kind(), command.name());
        var media = new PackMedia(command.files(), library::media);
        Revision revision = new EditRules(pack, command.seen()).edit(command.changes(), media);
        record(command, revision.events(command.author()));
        store.keepWithCommand(revision.files(media));
        return revision.receipt(command.seen());
    }

    @CommandHandler
    Saved handle(Replace command, Library library, PackStore store) {
        Contents pack = library.forContests().contents(command.kind(), command.name());
        int seen = Objects.requireNonNullElse(command.seen(), pack.edition());
        Revision revision = new EditRules(pack, seen)
                .replace(
                        command.items(),
                        command.artwork().host(),
                        command.artwork().background());
        setAvailability(command, pack.name(), contestsOnly || command.contestsOnly(), command.author());
        record(command, revision.events(command.author()));
        store.keepWithCommand(revision.files(new PackMedia(command.files(), library::media)));
        return revision.receipt(seen);
    }

    @CommandHandler
    void handle(SetAvailability command) {
        setAvailability(command, spelling(command), command.contestsOnly(), command.author());
    }

    @CommandHandler
    void handle(Retire command) {
        record(command, List.of(new Retired(command.kind(), spelling(command), command.author())));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Published published) {
            onOffer = published.name();
            editions++;
        } else if (event instanceof EditionSaved saved) {
            onOffer = saved.name();
            editions++;
        } else if (event instanceof Retired) {
            onOffer = null;
        } else if (event instanceof AvailabilitySet set) {
            contestsOnly = set.contestsOnly();
        }
    }

    private void setAvailability(PackCommand<?> command, String name, boolean wanted, String author) {
        if (wanted != contestsOnly) {
            record(command, List.of(new AvailabilitySet(command.kind(), name, wanted, author)));
        }
    }

    private String spelling(PackCommand<?> command) {
        if (onOffer == null) {
            throw Library.noSuch(command.kind(), command.name());
        }
        return onOffer;
    }

    private void mustBeFree(PackCommand<?> command) {
        if (onOffer != null) {
            throw Refusal.conflict(
                    "There is already a pack of %s named %s. Replace or retire it, or choose another name."
                            .formatted(command.kind().label(), onOffer));
        }
    }
}
