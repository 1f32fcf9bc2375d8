package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackEvent.ItemsEdited;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackEvent.QuestionsAdded;
import dev.typeathon.events.content.PackEvent.QuotesAdded;
import dev.typeathon.events.content.PackEvent.WordsAdded;
import dev.typeathon.events.content.PackKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The events of one edition of a pack: all its items, or its edits of the edition before. */
final class Edition {
    /** At four bytes a character, a part stays well under the megabyte that Kafka takes by default. */
    private static final int MOST_CHARACTERS = 100_000;

    private Edition() {}

    static List<PackEvent> events(
            PackName name, Draft draft, @Nullable Host host, @Nullable Media background, String author) {
        return whole(draft.kind(), name, itemsOf(draft), host, background, author);
    }

    static List<PackEvent> whole(
            PackKind kind,
            PackName name,
            List<Item> items,
            @Nullable Host host,
            @Nullable Media background,
            String author) {
        List<PackEvent> events = switch (kind) {
            case QUESTIONS -> parts(items.stream().map(Item::asQuestion).toList(), QuestionsAdded::new);
            case QUOTES -> parts(items.stream().map(Item::asQuote).toList(), QuotesAdded::new);
            case WORDS, CODES -> parts(items.stream().map(Item::text).toList(), WordsAdded::new);
        };
        events.add(new Published(kind, name.text(), items.size(), host, background, author));
        return events;
    }

    static List<PackEvent> edited(List<ItemEdit> edits, EditionSaved saved) {
        List<PackEvent> events = parts(edits, ItemsEdited::new);
        events.add(saved);
        return events;
    }

    static List<Item> itemsOf(Draft draft) {
        Stream<Item> items = switch (draft.kind()) {
            case QUESTIONS -> draft.questions().stream().map(Item::of);
            case QUOTES -> draft.quotes().stream().map(Item::of);
            case WORDS, CODES -> draft.words().stream().map(Item::of);
        };
        return items.toList();
    }

    private static <T> List<PackEvent> parts(List<T> items, Function<List<T>, PackEvent> event) {
        var parts = new ArrayList<PackEvent>();
        int start = 0;
        int characters = 0;
        for (int end = 1; end <= items.size(); end++) {
            characters += items.get(end - 1).toString().length();
            if (characters >= MOST_CHARACTERS || end == items.size()) {
                parts.add(event.apply(List.copyOf(items.subList(start, end))));
                start = end;
                characters = 0;
            }
        }
        return parts;
    }
}
