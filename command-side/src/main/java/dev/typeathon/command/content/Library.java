package dev.typeathon.command.content;

import dev.typeathon.command.CommandResource;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.content.PackKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Every pack that a new game can use. A name may be in any letter case; without one, the kind's default is meant. A
 * name that is unknown or retired gets a {@link Refusal}.
 */
public final class Library implements CommandResource {
    private static final Shelf SHIPPED = new ShippedShelf();

    private final List<Shelf> shelves;

    public Library(EventLog log, PackStore store) {
        this(List.of(SHIPPED, new PublishedShelf(log, store)));
    }

    private Library(List<Shelf> shelves) {
        this.shelves = shelves;
    }

    /** A library of only the packs that come with the program. */
    public static Library shipped() {
        return new Library(List.of(SHIPPED));
    }

    public WordList words(@Nullable String pack) {
        return (WordList) find(PackKind.WORDS, pack);
    }

    public Codes codes(@Nullable String pack) {
        return (Codes) find(PackKind.CODES, pack);
    }

    public Quotes quotes(@Nullable String pack) {
        return (Quotes) find(PackKind.QUOTES, pack);
    }

    public QuestionPack questions(@Nullable String pack) {
        return (QuestionPack) find(PackKind.QUESTIONS, pack);
    }

    /** The packs of one kind, the default first. */
    public List<Listing> list(PackKind kind) {
        return shelves.stream().flatMap(shelf -> shelf.list(kind).stream()).toList();
    }

    /** A retired pack's media stay, for the replays of its games. */
    public Optional<MediaFile> media(String hash) {
        return first(shelf -> shelf.media(hash));
    }

    static Refusal noSuch(PackKind kind, String name) {
        return Refusal.unknown(
                name.length() > 2 * PackName.LONGEST
                        ? "No pack has a name as long as that."
                        : "There is no pack of %s named %s.".formatted(kind.label(), name));
    }

    private Pack find(PackKind kind, @Nullable String pack) {
        String name = pack == null ? ShippedShelf.names(kind).get(0) : pack;
        return first(shelf -> shelf.find(kind, name)).orElseThrow(() -> noSuch(kind, name));
    }

    private <T> Optional<T> first(Function<Shelf, Optional<T>> search) {
        return shelves.stream().map(search).flatMap(Optional::stream).findFirst();
    }
}
