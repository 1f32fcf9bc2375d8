package dev.typeathon.command.content;

import dev.typeathon.command.CommandResource;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.players.NameKey;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every pack that a new game can use. A name may be in any letter case; without one, the kind's default is meant. A
 * name that is unknown, retired or unfinished gets a {@link Refusal}, and so does a pack that is kept for contests, except
 * from {@link #forContests()}.
 */
public final class Library implements CommandResource {
    private static final PackSource SHIPPED = new ShippedPacks();

    private final List<PackSource> sources;
    private final Predicate<String> practice;
    private final boolean forContests;

    public Library(EventLog log, PackStore store) {
        // An organiser's pack keeps its name when a later release ships one that is called the same.
        this(List.of(new PublishedPacks(log, store), SHIPPED), name -> PracticeSet.holdsFor(name, log), false);
    }

    private Library(List<PackSource> sources, Predicate<String> practice, boolean forContests) {
        this.practice = practice;
        this.sources = sources;
        this.forContests = forContests;
    }

    /** A library of only the packs that come with the program. */
    public static Library shipped() {
        return new Library(List.of(SHIPPED), name -> false, false);
    }

    /** The same library, with the packs that are kept for contests. It is for organisers, and for what they set up. */
    public Library forContests() {
        return new Library(sources, practice, true);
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
        return offered(kind).map(this::marked).toList();
    }

    /** The names in {@link #list}. It spares the query for each word list that says whether it is for practice. */
    public List<String> names(PackKind kind) {
        return offered(kind).map(Listing::name).toList();
    }

    private Stream<Listing> offered(PackKind kind) {
        var names = new HashSet<String>();
        return sources.stream()
                .flatMap(source -> source.list(kind).stream())
                .filter(pack -> names.add(NameKey.of(pack.name())))
                .filter(pack -> forContests || !pack.contestsOnly())
                .sorted(Comparator.comparing(pack -> !pack.shipped()));
    }

    /** The packs of one kind that were begun empty, and that no game can use yet. */
    public List<Listing> unfinished(PackKind kind) {
        return sources.stream()
                .flatMap(source -> source.unfinished(kind).stream())
                .filter(pack -> forContests || !pack.contestsOnly())
                .map(this::marked)
                .toList();
    }

    /** A pack's latest edition, even an unfinished one. */
    public Contents contents(PackKind kind, @Nullable String pack) {
        String name = pack == null ? ShippedPacks.names(kind).get(0) : pack;
        Contents found = first(source -> source.find(kind, name)).orElseThrow(() -> noSuch(kind, name));
        // Asked second, so that an edition which was published in between cannot slip through.
        if (!forContests && keepsForContests(kind, name)) {
            throw Refusal.forbidden("The pack %s is kept for contests, so it cannot be played alone.".formatted(name));
        }
        return found;
    }

    /** A retired pack's media stay, for the replays of its games. */
    public Optional<MediaFile> media(String hash) {
        return first(source -> source.media(hash));
    }

    public boolean keepsForContests(PackKind kind, String name) {
        return sources.stream().anyMatch(source -> source.keepsForContests(kind, name));
    }

    /** The spelling of this name, if it means a pack that comes with the program. */
    Optional<String> shippedNamed(PackKind kind, String name) {
        return SHIPPED.find(kind, name)
                .flatMap(shipped -> first(source -> source.find(kind, name)))
                .filter(Contents::shipped)
                .map(Contents::name);
    }

    /** Whether it is a word list on which no game is ranked. */
    public boolean isPractice(PackKind kind, String name) {
        return kind == PackKind.WORDS && practice.test(name);
    }

    private Listing marked(Listing pack) {
        return pack.withPractice(isPractice(pack.kind(), pack.name()));
    }

    /** How a pack's name is spelled, even a retired one's. */
    String spelling(PackKind kind, String name) {
        return first(source -> source.spellingOf(kind, name)).orElseThrow(() -> noSuch(kind, name));
    }

    /** Refuses a name that no pack has ever had. */
    void mustKnow(PackKind kind, String name) {
        spelling(kind, name);
    }

    static Refusal noSuch(PackKind kind, String name) {
        return Refusal.unknown(
                name.length() > 2 * PackName.LONGEST
                        ? "No pack has a name as long as that."
                        : "There is no pack of %s named %s.".formatted(kind.label(), name));
    }

    Contents playable(PackKind kind, @Nullable String pack) {
        Contents found = contents(kind, pack);
        if (!found.playable()) {
            throw Refusal.conflict(
                    "The pack %s is not finished: it still lacks %s.".formatted(found.name(), found.lack()));
        }
        return found;
    }

    private Pack find(PackKind kind, @Nullable String pack) {
        return playable(kind, pack).pack();
    }

    private <T> Optional<T> first(Function<PackSource, Optional<T>> search) {
        return sources.stream().map(search).flatMap(Optional::stream).findFirst();
    }
}
