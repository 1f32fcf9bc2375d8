package dev.typeathon.command.content;

import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackKind;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One edition of a pack of any kind, as an editor sees it: its items in order, each with an id. It never changes. */
public final class Contents {
    private final EditionSaved heading;
    private final List<Entry> entries;
    private final int lastId;
    private final Pack pack;

    /** @param edition the one in which the item became what it is */
    public record Entry(int id, Item item, int edition) {}

    Contents(EditionSaved heading, List<Entry> entries, int lastId) {
        this.heading = heading;
        this.entries = entries;
        this.lastId = lastId;
        String name = heading.name();
        pack = switch (heading.kind()) {
            case WORDS -> new WordList(name, each(entries, Item::text));
            case CODES -> new Codes(name, each(entries, Item::text));
            case QUOTES -> new Quotes(name, each(entries, Item::asQuote));
            case QUESTIONS ->
                new QuestionPack(
                        name,
                        each(entries, Item::asQuestion),
                        Objects.requireNonNull(heading.host()),
                        Objects.requireNonNull(heading.background()));
        };
    }

    /** @param events a pack's stream from its start to the end of an edition */
    static Contents of(List<? extends DomainEvent> events) {
        return new ContentsBuilder().take(events);
    }

    /** @param events those that follow this edition in its stream, to the end of a later one */
    Contents after(List<? extends DomainEvent> events) {
        return new ContentsBuilder(heading, entries, lastId).take(events);
    }

    public PackKind kind() {
        return heading.kind();
    }

    public String name() {
        return heading.name();
    }

    public int edition() {
        return heading.edition();
    }

    public int size() {
        return entries.size();
    }

    public boolean shipped() {
        return heading.author().isEmpty();
    }

    public boolean playable() {
        return heading.playable();
    }

    /** What it lacks before games can use it, as in "a code of 3 or 7 letters"; empty if it lacks nothing. */
    public String lack() {
        return playable() ? "" : lackOf(kind(), items());
    }

    public @Nullable Host host() {
        return heading.host();
    }

    public @Nullable Media background() {
        return heading.background();
    }

    public List<Entry> entries() {
        return entries;
    }

    public Optional<Entry> entry(int id) {
        return entries.stream().filter(entry -> entry.id() == id).findFirst();
    }

    /** How many of its items a file holds too, just as they are. */
    public int sharedWith(Draft file) {
        var theirs = new HashSet<>(Edition.itemsOf(file));
        return (int) items().stream().filter(theirs::contains).count();
    }

    List<Item> items() {
        return each(entries, Function.identity());
    }

    int lastId() {
        return lastId;
    }

    Pack pack() {
        return pack;
    }

    static String lackOf(PackKind kind, List<Item> items) {
        return switch (kind) {
            case QUESTIONS -> items.isEmpty() ? "a question" : "";
            case QUOTES -> items.isEmpty() ? "a quote" : "";
            case WORDS -> items.isEmpty() ? "a word" : "";
            case CODES -> {
                String lengths =
                        Items.missingLengths(items.stream().map(Item::text).toList());
                yield lengths.isEmpty() ? "" : "a code of %s letters".formatted(lengths);
            }
        };
    }

    private static <T> List<T> each(List<Entry> entries, Function<Item, T> part) {
        return entries.stream().map(Entry::item).map(part).toList();
    }
}
