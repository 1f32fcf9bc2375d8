package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackEvent.QuestionsAdded;
import dev.typeathon.events.content.PackEvent.QuotesAdded;
import dev.typeathon.events.content.PackEvent.WordsAdded;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One publication of a pack: from a draft to its events, and from those to the pack that games use. */
final class Edition {
    /** At four bytes a character, a part stays well under the megabyte that Kafka takes by default. */
    private static final int MOST_CHARACTERS = 100_000;

    private Edition() {}

    static List<PackEvent> events(
            PackName name, Draft draft, @Nullable Host host, @Nullable Media background, String author) {
        var events = new ArrayList<PackEvent>();
        parts(draft.questions()).forEach(part -> events.add(new QuestionsAdded(part)));
        parts(draft.quotes()).forEach(part -> events.add(new QuotesAdded(part)));
        parts(draft.words()).forEach(part -> events.add(new WordsAdded(part)));
        events.add(new Published(draft.kind(), name.text(), draft.size(), host, background, author));
        return events;
    }

    /** @param events one edition's, which end with its publication */
    static Pack pack(List<? extends DomainEvent> events) {
        var published = (Published) events.get(events.size() - 1);
        String name = published.name();
        return switch (published.kind()) {
            case WORDS -> new WordList(name, items(events, WordsAdded.class, WordsAdded::words));
            case CODES -> new Codes(name, items(events, WordsAdded.class, WordsAdded::words));
            case QUOTES -> new Quotes(name, items(events, QuotesAdded.class, QuotesAdded::quotes));
            case QUESTIONS ->
                new QuestionPack(
                        name,
                        items(events, QuestionsAdded.class, QuestionsAdded::questions),
                        Objects.requireNonNull(published.host()),
                        Objects.requireNonNull(published.background()));
        };
    }

    private static <E, T> List<T> items(List<?> events, Class<E> part, Function<E, List<T>> items) {
        return events.stream()
                .filter(part::isInstance)
                .map(part::cast)
                .map(items)
                .flatMap(List::stream)
                .toList();
    }

    private static <T> List<List<T>> parts(List<T> items) {
        var parts = new ArrayList<List<T>>();
        int start = 0;
        int characters = 0;
        for (int end = 1; end <= items.size(); end++) {
            characters += items.get(end - 1).toString().length();
            if (characters >= MOST_CHARACTERS || end == items.size()) {
                parts.add(List.copyOf(items.subList(start, end)));
                start = end;
                characters = 0;
            }
        }
        return parts;
    }
}
