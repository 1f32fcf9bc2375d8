package dev.typeathon.command.content;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.PackCommand.Publish;
import dev.typeathon.command.content.PackCommand.Retire;
import dev.typeathon.command.content.PackCommand.SetAvailability;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.command.content.reading.Problem;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.AvailabilitySet;
import dev.typeathon.events.content.PackKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts drafts into the library, and takes packs out of it. Either all of a request happens, or none. */
public final class Publishing {
    private final Commands commands;
    private final Library library;

    public Publishing(Commands commands, Library library) {
        this.commands = commands;
        this.library = library.forContests();
    }

    public Listing publish(Draft draft, Publication choices) {
        String name = choices.name().text();
        refuseShipped(draft.kind(), name, "Choose another name.");
        refuseErrors(draft, choices.skipErrors());
        Host host = null;
        Media background = null;
        var files = new ArrayList<MediaFile>(draft.files().values());
        if (draft.kind() == PackKind.QUESTIONS) {
            host = choices.host() == null && draft.host() != null
                    ? draft.host()
                    : library.questions(choices.host()).host();
            background = choices.background() == null && draft.background() != null
                    ? draft.background()
                    : library.questions(choices.background()).background();
            // Borrowed artwork is kept too, since a later release may draw its own differently.
            Stream.of(host.asking(), host.right(), host.wrong(), background)
                    .filter(media -> !draft.files().containsKey(media.hash()))
                    .forEach(media -> library.media(media.hash()).ifPresent(files::add));
        }
        var events = new ArrayList<PackEvent>();
        if (choices.contestsOnly()) {
            refuseUnlessQuestions(draft.kind());
            events.add(new AvailabilitySet(draft.kind(), name, true, choices.author()));
        }
        events.addAll(Edition.events(choices.name(), draft, host, background, choices.author()));
        commands.send(new Publish(draft.kind(), name, events, files));
        return new Listing(draft.kind(), name, draft.size(), false, library.keepsForContests(draft.kind(), name));
    }

    /** Keeps a pack of questions for contests, or opens it to all again. Doing it twice changes nothing. */
    public void setAvailability(PackKind kind, String name, boolean contestsOnly, String author) {
        refuseUnlessQuestions(kind);
        refuseShipped(kind, name, "Anyone can read its answers, so it is always open to all.");
        change(new SetAvailability(kind, name, contestsOnly, author));
    }

    public void retire(PackKind kind, String name, String author) {
        refuseShipped(kind, name, "It cannot be retired.");
        change(new Retire(kind, name, author));
    }

    private void change(PackCommand command) {
        try {
            commands.send(command);
        } catch (Refusal refusal) {
            // The bus knows a pack that never existed only by its stream's id.
            throw refusal.kind() == Refusal.Kind.UNKNOWN ? Library.noSuch(command.kind(), command.name()) : refusal;
        }
    }

    private static void refuseUnlessQuestions(PackKind kind) {
        if (kind != PackKind.QUESTIONS) {
            throw new Refusal("Only a pack of questions can be kept for contests.");
        }
    }

    private static void refuseShipped(PackKind kind, String name, String consequence) {
        ShippedPacks.spelling(kind, name).ifPresent(shipped -> {
            throw Refusal.conflict("The pack %s comes with the program. %s".formatted(shipped, consequence));
        });
    }

    private static void refuseErrors(Draft draft, boolean skipErrors) {
        List<Problem> errors = draft.reading().errors();
        if (!errors.isEmpty() && (!skipErrors || draft.size() == 0)) {
            Problem first = errors.get(0);
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "Nothing was published, because the file has %s%s: %s"
                            .formatted(
                                    errors.size() == 1 ? "an error" : errors.size() + " errors, the first",
                                    first.line() > 0 ? " on line " + first.line() : "",
                                    first.message()),
                    Map.of("problems", draft.reading().firstProblems()));
        }
    }
}
