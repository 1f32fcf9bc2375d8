package dev.typeathon.events.typing;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameCutOff;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.PlayerInput;
import dev.typeathon.events.Stored;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One typing game, from its text to its result. */
public sealed interface TypingEvent extends DomainEvent {
    /**
     * @param source where a quote is from
     * @param practice true for a repeat, a ghost race, a correction game and a custom text
     * @param repeatOf the game whose text this one uses again
     * @param signal the start of a live race, from which this game's times count
     * @param rules the version of the rules that score it
     */
    @Stored(name = "typing.started", about = "A player was given a text.")
    record Started(
            String player,
            TypingMode mode,
            TypingSettings settings,
            String text,
            @Nullable String source,
            boolean practice,
            @Nullable String repeatOf,
            @Override @Nullable String contest,
            @Nullable Instant signal,
            int rules)
            implements TypingEvent, GameStarted {
        @Override
        public @Nullable String wordList() {
            return practice || mode == TypingMode.QUOTE ? null : settings.pack();
        }
    }

    /** @param expected the character that was due; none past the end of a word */
    @Stored(name = "typing.key-pressed", about = "A key was pressed. Every key up to the end has one.")
    record KeyPressed(
            int index, long millis, String key, @Nullable String expected, int wordIndex, KeyOutcome outcome)
            implements TypingEvent, PlayerInput {}

    @Stored(name = "typing.mistake-made", about = "The key before was wrong. It stays a mistake even if repaired.")
    record MistakeMade(
            long millis,
            int wordIndex,
            String word,
            @Nullable String expected,
            String typed) implements TypingEvent, InPlay {}

    /**
     * @param credited the characters that count towards WPM so far
     * @param right the characters typed right so far
     * @param typed all the characters typed so far
     */
    @Stored(name = "typing.timer-ticked", about = "A whole second of the game passed.")
    record TimerTicked(int second, double wpm, double accuracy, int credited, int right, int typed)
            implements TypingEvent, InPlay {}

    /**
     * @param reason {@code time-up}, {@code text-done} or {@code mistake}
     * @param ranked whether the rules let it count in averages or on a board; a review can still hold it back
     * @param inputs a SHA-256 of the keys and their times
     */
    @Stored(name = "typing.finished", about = "A game was played to its end.")
    record Finished(String player, String reason, TypingResult result, boolean ranked, String inputs)
            implements TypingEvent, GameEnded {}

    /**
     * @param millis that moment on the game's own clock; negative before a race's signal
     * @param reason why the round ended
     */
    @Stored(
            name = "typing.cut-off",
            about = "The game's round ended. Only keys that were typed before that are still taken.")
    record CutOff(long millis, String reason) implements TypingEvent, GameCutOff {}

    /** @param reason {@code left}, {@code silent}, {@code too-long}, or that of the game's cut-off */
    @Stored(name = "typing.abandoned", about = "A game was left before its end.")
    record Abandoned(String player, String reason, TypingResult result, String inputs)
            implements TypingEvent, GameAbandoned {}
}
