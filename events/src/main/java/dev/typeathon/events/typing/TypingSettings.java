package dev.typeathon.events.typing;

import org.jspecify.annotations.Nullable;

/**
 * The options of a typing game; each mode has only some.
 *
 * @param seconds the limit of a clocked mode
 * @param words the length of a words game
 * @param length {@code short}, {@code medium} or {@code long}, for a quote
 * @param pack the word list or the collection of quotes that the text came from
 */
public record TypingSettings(
        @Nullable Integer seconds,
        @Nullable Integer words,
        boolean punctuation,
        @Nullable String length,
        @Nullable String pack) {}
