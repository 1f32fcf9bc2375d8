package dev.typeathon.events.bomb;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameCutOff;
import dev.typeathon.events.GamePaused;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.PlayerInput;
import dev.typeathon.events.Stored;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One bomb game. Every {@code millis} is on the axis of the keys' times, which may run on during a pause. */
public sealed interface BombEvent extends DomainEvent {
    /**
     * @param pack the code pack that the deck was dealt from
     * @param save the name of the save that this game was loaded from
     * @param savedFrom the game in which that save was made
     * @param rules the version of the rules that score it
     */
    @Stored(name = "bomb.started", about = "A player began a bomb game, or loaded a saved one.")
    record Started(
            String player,
            String pack,
            Deck deck,
            Position position,
            @Nullable String save,
            @Nullable String savedFrom,
            int rules)
            implements BombEvent, BombStart {
        @Override
        public Started setting() {
            return this;
        }
    }

    /** @param signal the start of the round, from which this game's times count */
    @Stored(
            name = "bomb.attempt-started",
            about = "A player began a game in a bomb round. It cannot be paused or saved.")
    record AttemptStarted(
            @Override String player,
            String pack,
            Deck deck,
            @Override String contest,
            Instant signal,
            int rules) implements BombEvent, BombStart {
        @Override
        public Started setting() {
            return new Started(player, pack, deck, Position.START, null, null, rules);
        }
    }

    /**
     * @param bomb its number, from 1
     * @param column where the plane was
     * @param fallMillis how long its whole fall takes
     */
    @Stored(name = "bomb.dropped", about = "The plane dropped a bomb.")
    record Dropped(long millis, int bomb, String code, int column, long fallMillis) implements BombEvent, InPlay {}

    @Stored(name = "bomb.key-pressed", about = "A key was pressed. Every key up to the end has one.")
    record KeyPressed(int index, long millis, String key, BombKeyOutcome outcome) implements BombEvent, PlayerInput {}

    @Stored(name = "bomb.mistake-made", about = "The key before was a wrong letter.")
    record MistakeMade(long millis, String code, String expected, String typed) implements BombEvent, InPlay {}

    /** @param score the game's new score */
    @Stored(name = "bomb.defused", about = "A code was typed in time.")
    record Defused(long millis, int bomb, String code, int mistakes, int score) implements BombEvent, InPlay {}

    /** @param fallen for how many milliseconds the current bomb has fallen */
    @Stored(name = "bomb.timer-ticked", about = "A whole second of the game's clock passed.")
    record TimerTicked(long millis, long second, long fallen) implements BombEvent, InPlay {}

    @Stored(name = "bomb.paused", about = "The game's clock stopped.")
    record Paused(long millis) implements BombEvent, GamePaused {}

    @Stored(name = "bomb.resumed", about = "The game's clock went on.")
    record Resumed(long millis) implements BombEvent, InPlay {}

    @Stored(name = "bomb.saved", about = "A paused game was saved under a name.")
    record Saved(String name, Position position) implements BombEvent, GamePaused {}

    /**
     * @param ranked whether the rules let it count on the board; a review can still hold it back
     * @param inputs a SHA-256 of the keys and their times
     */
    @Stored(name = "bomb.finished", about = "A bomb reached the city.")
    record Finished(String player, long millis, BombResult result, boolean ranked, String inputs)
            implements BombEvent, BombEnd {}

    /**
     * @param millis that moment on the game's own clock
     * @param reason why the round ended
     */
    @Stored(
            name = "bomb.cut-off",
            about = "The game's round ended. Only keys that were typed before that are still taken.")
    record CutOff(long millis, String reason) implements BombEvent, GameCutOff {}

    /** @param reason why the round ended */
    @Stored(name = "bomb.survived", about = "The city still stood when its round ended. The game counts as finished.")
    record Survived(String player, long millis, String reason, BombResult result, String inputs)
            implements BombEvent, BombEnd {
        @Override
        public boolean ranked() {
            return true;
        }
    }

    /** @param reason {@code left}, {@code silent}, or why its round ended before the signal */
    @Stored(name = "bomb.abandoned", about = "A bomb game was left before its end.")
    record Abandoned(String player, String reason, BombResult result, String inputs)
            implements BombEvent, GameAbandoned {}
}
