package dev.typeathon.ui.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Change;
import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An item in the API, with the fields that {@code content check} prints for its kind.
 *
 * @param media the address of the question's picture or sound
 */
record ItemJson(
        @Nullable Integer id,
        @Nullable String question,
        @Nullable List<String> answers,
        @Nullable List<String> wrong,
        @Nullable String media,
        @Nullable String text,
        @Nullable String source,
        @Nullable String word,
        @Nullable String code) {
    static ItemJson of(PackKind kind, Entry entry) {
        Item item = entry.item();
        return switch (kind) {
            case QUESTIONS -> {
                Question asked = item.asQuestion();
                String media = asked.media() == null ? null : asked.media().address();
                yield new ItemJson(
                        entry.id(), asked.text(), asked.answers(), asked.wrong(), media, null, null, null, null);
            }
            case QUOTES ->
                new ItemJson(
                        entry.id(),
                        null,
                        null,
                        null,
                        null,
                        item.text(),
                        item.asQuote().source(),
                        null,
                        null);
            case WORDS -> new ItemJson(entry.id(), null, null, null, null, null, null, item.text(), null);
            case CODES -> new ItemJson(entry.id(), null, null, null, null, null, null, null, item.text());
        };
    }

    Change change(PackKind kind) {
        Item item = switch (kind) {
            case QUESTIONS ->
                Item.of(new Question(
                        given("question", question), whole("answers", answers), whole("wrong", wrong), attached()));
            case QUOTES -> Item.of(new Quote(given("text", text), Objects.requireNonNullElse(source, "")));
            case WORDS -> Item.of(given("word", word));
            case CODES -> Item.of(given("code", code));
        };
        return new Change(id, item);
    }

    /** A list that was left out is empty. */
    static <T> List<T> whole(String field, @Nullable List<T> list) {
        if (list != null && list.stream().anyMatch(Objects::isNull)) {
            throw new Refusal("The list \"%s\" holds a null.".formatted(field));
        }
        return list == null ? List.of() : list;
    }

    private @Nullable Media attached() {
        if (media == null) {
            return null;
        }
        if (!Media.isAddress(media)) {
            throw new Refusal("A question's \"media\" is /media/ and the SHA-256 of the file, in lower-case hex.");
        }
        // The rules take the type from the file itself.
        return new Media(Media.hashIn(media), "");
    }

    private static String given(String field, @Nullable String value) {
        if (value == null) {
            throw new Refusal("An item of this pack needs the field \"%s\".".formatted(field));
        }
        return value;
    }
}
