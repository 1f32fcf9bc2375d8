package dev.typeathon.command.content;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.PackCommand.Artwork;
import dev.typeathon.command.content.PackCommand.Begin;
import dev.typeathon.command.content.PackCommand.Edit;
import dev.typeathon.command.content.PackCommand.Publish;
import dev.typeathon.command.content.PackCommand.Replace;
import dev.typeathon.command.content.PackCommand.Retire;
import dev.typeathon.command.content.PackCommand.SetAvailability;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.command.content.reading.Problem;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.AvailabilitySet;
import dev.typeathon.events.content.PackKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts packs into the library, changes them, and takes them out. Either all of a request happens, or none. */
public final class Publishing {
    private final Commands commands;
    private final Library library;

    public Publishing(Commands commands, Library library) {
        this.commands = commands;
        this.library = library.forContests();
    }

    public Listing publish(Draft draft, Publication choices) {
        refuseChoices(draft.kind(), choices);
        refuseErrors(draft, choices.skipErrors());
        Artwork artwork = artwork(draft.kind(), new Artwork(draft.host(), draft.background()), choices);
        return publish(
                draft.kind(),
                Edition.itemsOf(draft),
                artwork,
                draft.files().values(),
                choices.contestsOnly(),
                choices.practice(),
                choices);
    }

    /** A copy of a pack that is kept for contests is kept too, since it holds the same answers. Likewise for practice. */
    private Listing copy(PackKind kind, String original, Publication choices) {
        Contents pack = library.playable(kind, original);
        Artwork artwork = artwork(kind, new Artwork(pack.host(), pack.background()), choices);
        boolean contestsOnly = choices.contestsOnly() || library.keepsForContests(kind, original);
        boolean practice = choices.practice() || library.isPractice(kind, original);
        return publish(kind, pack.items(), artwork, List.of(), contestsOnly, practice, choices);
    }

    /** An empty pack. It is offered to games from the edit on that gives it all they need. */
    private Listing begin(PackKind kind, Publication choices) {
        String name = choices.name().text();
        Artwork artwork = artwork(kind, Artwork.NONE, choices);
        List<MediaFile> files = filesOf(List.of(), artwork, List.of());
        create(
                new Begin(kind, name, artwork, choices.contestsOnly(), files, choices.author()),
                choices.practice(),
                choices.author());
        return listing(kind, name, 0);
    }

    /**
     * Makes all these changes as one new edition, or none of them.
     *
     * @param seen the edition that they were made to; an item that someone has changed since is not overwritten
     * @param files the new pictures and sounds that they name
     */
    public Saved edit(
            PackKind kind, String name, int seen, List<Change> changes, List<MediaFile> files, String author) {
        refuseShipped(kind, name, "Make a copy of it, and edit that.");
        return change(new Edit(kind, name, seen, changes, files, author));
    }

    /**
     * Makes a file the pack's next edition. The host and the background stay, unless the file or the choices name others.
     *
     * @param seen the edition that is meant; without one, whichever is the latest
     */
    public Saved replace(Draft draft, Publication choices, @Nullable Integer seen) {
        PackKind kind = draft.kind();
        String name = choices.name().text();
        refuseShipped(kind, name, "Make a copy of it, and replace that.");
        refuseKeeping(kind, choices.contestsOnly());
        refusePractice(kind, choices.practice());
        if (choices.practice() && !library.isPractice(kind, name)) {
            throw Refusal.conflict(
                    "Replacing a word list does not mark it as practice. Mark %s first.".formatted(name));
        }
        refuseErrors(draft, choices.skipErrors());
        Artwork artwork = borrowed(kind, new Artwork(draft.host(), draft.background()), choices);
        List<MediaFile> files = List.copyOf(draft.files().values());
        return change(new Replace(
                kind, name, seen, Edition.itemsOf(draft), artwork, choices.contestsOnly(), files, choices.author()));
    }

    /** {@link #publish} or {@link #replace}, as a script asks. */
    public Listing importFile(Draft draft, Publication choices, boolean replace, @Nullable Integer seen) {
        if (!replace) {
            return publish(draft, choices);
        }
        Saved saved = replace(draft, choices, seen);
        return listing(
                draft.kind(),
                library.contents(draft.kind(), choices.name().text()).name(),
                saved.size());
    }

    /** Begins a pack as a copy of an original, or empty if there is none. */
    public Listing start(PackKind kind, @Nullable String original, Publication choices) {
        refuseChoices(kind, choices);
        return original == null ? begin(kind, choices) : copy(kind, original, choices);
    }

    /** Keeps a pack of questions for contests, or opens it to all again. Doing it twice changes nothing. */
    public void setAvailability(PackKind kind, String name, boolean contestsOnly, String author) {
        refuseKeeping(kind, true);
        refuseShipped(kind, name, "Anyone can read its answers, so it is always open to all.");
        change(new SetAvailability(kind, name, contestsOnly, author));
    }

    /**
     * Marks a word list as practice, or takes the mark off. It may be built in, or retired, since its games are still on
     * the boards. Doing it twice changes nothing.
     */
    public void setPractice(PackKind kind, String name, boolean practice, String author) {
        refusePractice(kind, true);
        commands.send(new SetPractice(library.spelling(kind, name), practice, author));
    }

    public void retire(PackKind kind, String name, String author) {
        refuseShipped(kind, name, "It cannot be retired.");
        change(new Retire(kind, name, author));
    }

    private Listing publish(
            PackKind kind,
            List<Item> items,
            Artwork artwork,
            Collection<MediaFile> brought,
            boolean contestsOnly,
            boolean practice,
            Publication choices) {
        String name = choices.name().text();
        var events = new ArrayList<PackEvent>();
        if (contestsOnly) {
            events.add(new AvailabilitySet(kind, name, true, choices.author()));
        }
        events.addAll(
                Edition.whole(kind, choices.name(), items, artwork.host(), artwork.background(), choices.author()));
        create(new Publish(kind, name, events, filesOf(items, artwork, brought)), practice, choices.author());
        return listing(kind, name, items.size());
    }

    /** A list and its mark share a commit, so that no game on it is ranked in between. */
    private void create(PackCommand<Void> pack, boolean practice, String author) {
        if (practice) {
            commands.sendTogether(List.of(pack, new SetPractice(pack.name(), true, author)));
        } else {
            commands.send(pack);
        }
    }

    private Listing listing(PackKind kind, String name, int size) {
        return new Listing(
                kind, name, size, false, library.keepsForContests(kind, name), library.isPractice(kind, name));
    }

    private List<MediaFile> filesOf(List<Item> items, Artwork artwork, Collection<MediaFile> brought) {
        return new PackMedia(brought, library::media)
                .toKeep(PackMedia.usedBy(items, artwork.host(), artwork.background()));
    }

    /** For a new pack: what the organiser chose, or else its own, or else the default pack's. */
    private Artwork artwork(PackKind kind, Artwork own, Publication choices) {
        if (kind != PackKind.QUESTIONS) {
            return Artwork.NONE;
        }
        Artwork chosen = borrowed(kind, own, choices);
        QuestionPack usual = library.questions(null);
        return new Artwork(
                Objects.requireNonNullElse(chosen.host(), usual.host()),
                Objects.requireNonNullElse(chosen.background(), usual.background()));
    }

    private Artwork borrowed(PackKind kind, Artwork own, Publication choices) {
        if (kind != PackKind.QUESTIONS) {
            return Artwork.NONE;
        }
        return new Artwork(
                choices.host() == null
                        ? own.host()
                        : library.contents(kind, choices.host()).host(),
                choices.background() == null
                        ? own.background()
                        : library.contents(kind, choices.background()).background());
    }

    private <R> R change(PackCommand<R> command) {
        // The bus would know a pack that never existed only by its stream's id.
        library.mustKnow(command.kind(), command.name());
        return commands.send(command);
    }

    private void refuseChoices(PackKind kind, Publication choices) {
        refuseShipped(kind, choices.name().text(), "Choose another name.");
        refuseKeeping(kind, choices.contestsOnly());
        refusePractice(kind, choices.practice());
    }

    private static void refusePractice(PackKind kind, boolean asked) {
        if (asked && kind != PackKind.WORDS) {
            throw new Refusal("Only a word list can be marked as practice.");
        }
    }

    private static void refuseKeeping(PackKind kind, boolean asked) {
        if (asked && kind != PackKind.QUESTIONS) {
            throw new Refusal("Only a pack of questions can be kept for contests.");
        }
    }

    private void refuseShipped(PackKind kind, String name, String consequence) {
        library.shippedNamed(kind, name).ifPresent(shipped -> {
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
