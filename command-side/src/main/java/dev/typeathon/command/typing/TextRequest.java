package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.typing.TypingMode;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a player asks to type. An option that the mode does not have is ignored; one that is missing gets its default.
 *
 * @param length {@code short}, {@code medium} or {@code long}, for a quote
 * @param pack the word list or the collection of quotes to draw on
 * @param text the text of a custom game
 * @param keys those that a drill is to practise
 */
public record TextRequest(
        @Nullable String mode,
        @Nullable Integer seconds,
        @Nullable Boolean punctuation,
        @Nullable Integer words,
        @Nullable String length,
        @Nullable String pack,
        @Nullable String text,
        @Nullable Boolean numbers,
        @Nullable String keys) {

    /** The limits that a contest can have. */
    public static final List<Integer> SECONDS = List.of(15, 30, 45, 60);

    /** Outside contests, a game can also be as long as a typing exam. */
    public static final List<Integer> ALL_SECONDS = List.of(15, 30, 45, 60, 120, 300, 600);

    public static final List<Integer> WORDS = List.of(10, 25, 50, 100);

    public TextRequest(
            @Nullable String mode,
            @Nullable Integer seconds,
            @Nullable Boolean punctuation,
            @Nullable Integer words,
            @Nullable String length,
            @Nullable String pack,
            @Nullable String text) {
        this(mode, seconds, punctuation, words, length, pack, text, null, null);
    }

    public static TextRequest timed(int seconds) {
        return new TextRequest(TypingMode.TIMED.label(), seconds, null, null, null, null, null);
    }

    public static TextRequest words(int words) {
        return new TextRequest(TypingMode.WORDS.label(), null, null, words, null, null, null);
    }

    TypingMode checkedMode() {
        return Modes.named(mode);
    }

    int checkedSeconds() {
        return oneOf(ALL_SECONDS, "seconds", Objects.requireNonNullElse(seconds, 30));
    }

    /** @throws Refusal if it asks for a clock that runs longer than those of {@link #SECONDS} */
    public void mustFitAContest() {
        if (seconds != null && Modes.isClocked(checkedMode())) {
            oneOf(SECONDS, "seconds", seconds);
        }
    }

    int checkedWords() {
        return oneOf(WORDS, "words", Objects.requireNonNullElse(words, 25));
    }

    boolean punctuated() {
        return Objects.requireNonNullElse(punctuation, false);
    }

    boolean numbered() {
        return Objects.requireNonNullElse(numbers, false);
    }

    private static int oneOf(List<Integer> allowed, String option, int value) {
        if (!allowed.contains(value)) {
            throw new Refusal("\"%s\" must be one of %s, not %d.".formatted(option, allowed, value));
        }
        return value;
    }
}
