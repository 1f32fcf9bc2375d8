package dev.typeathon.events.content;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One item of a pack of any kind. Exactly one of its fields is present.
 *
 * @param word a word or a bomb code
 */
public record Item(
        @Nullable Question question,
        @Nullable Quote quote,
        @Nullable String word) {
    public static Item of(Question question) {
        return new Item(question, null, null);
    }

    public static Item of(Quote quote) {
        return new Item(null, quote, null);
    }

    public static Item of(String word) {
        return new Item(null, null, word);
    }

    public Question asQuestion() {
        return Objects.requireNonNull(question);
    }

    public Quote asQuote() {
        return Objects.requireNonNull(quote);
    }

    /** What is asked or typed. */
    public String text() {
        if (question != null) {
            return question.text();
        }
        return quote != null ? quote.text() : Objects.requireNonNull(word);
    }
}
