package dev.typeathon.command.typing;

import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text, and the terms on which it is typed.
 *
 * @param source where a quote is from
 * @param repeatOf the game whose text this is
 * @param notice what the player should know about how the text was made
 * @param practice whether it is practice although its mode is not, and its text is fresh
 */
public record Exercise(
        TypingMode mode,
        TypingSettings settings,
        String text,
        @Nullable String source,
        @Nullable String repeatOf,
        @Nullable String notice,
        boolean practice,
        List<VariantEvent> variants) {

    public Exercise(
            TypingMode mode,
            TypingSettings settings,
            String text,
            @Nullable String source,
            @Nullable String repeatOf,
            @Nullable String notice) {
        this(mode, settings, text, source, repeatOf, notice, false, List.of());
    }

    public static Exercise of(TypingMode mode, TypingSettings settings, String text, @Nullable String source) {
        return new Exercise(mode, settings, text, source, null, null);
    }

    /** The text of an earlier game again, for a repeat or a race against its ghost. */
    public static Exercise repeating(String game, Started start) {
        return new Exercise(start.mode(), start.settings(), start.text(), start.source(), game, null);
    }

    public Exercise with(VariantEvent variant) {
        List<VariantEvent> more =
                Stream.concat(variants.stream(), Stream.of(variant)).toList();
        return new Exercise(mode, settings, text, source, repeatOf, notice, practice, more);
    }

    public Exercise asPractice() {
        return new Exercise(mode, settings, text, source, repeatOf, notice, true, variants);
    }

    Exercise onPracticeList() {
        String told =
                "%s is a list for practice: this game is in no average and on no board.".formatted(settings.pack());
        return new Exercise(mode, settings, text, source, repeatOf, told, true, variants);
    }

    Started givenTo(String player, @Nullable String contest, @Nullable Instant signal, boolean friendly) {
        boolean unranked = practice || friendly || repeatOf != null || Modes.isPractice(mode);
        return new Started(
                player,
                mode,
                settings,
                text,
                source,
                unranked,
                repeatOf,
                contest,
                signal,
                TypingRules.NEWEST.version());
    }
}
