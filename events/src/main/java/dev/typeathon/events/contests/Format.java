package dev.typeathon.events.contests;

import dev.typeathon.events.GameKind;
import org.jspecify.annotations.Nullable;

/**
 * A contest's game and settings, as they are asked for. A setting that the game does not have is ignored, and one that
 * is missing gets its default.
 *
 * @param seconds the length of a timed race, or a quiz's time for each bet and each answer
 * @param text an organiser's own text to type
 */
public record Format(
        GameKind game,
        @Nullable String mode,
        @Nullable Integer seconds,
        @Nullable Boolean punctuation,
        @Nullable Integer words,
        @Nullable String length,
        @Nullable String pack,
        @Nullable String text,
        @Nullable Integer attempts,
        @Nullable Integer questions) {

    public static Format bomb(@Nullable String pack) {
        return new Format(GameKind.BOMB, null, null, null, null, null, pack, null, null, null);
    }

    public static Format quiz(@Nullable String pack, @Nullable Integer questions, @Nullable Integer seconds) {
        return new Format(GameKind.TRIVIA, null, seconds, null, null, null, pack, null, null, questions);
    }

    public Format withText(@Nullable String other) {
        return new Format(game, mode, seconds, punctuation, words, length, pack, other, attempts, questions);
    }

    public Format withPack(String other) {
        return new Format(game, mode, seconds, punctuation, words, length, other, text, attempts, questions);
    }
}
