package dev.typeathon.events.typing;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.Stored;

/** Whether a typing game is private. It has a stream of its own, so that a game's end stays its last event. */
public sealed interface PrivacyEvent extends DomainEvent {

    /** The id of the stream that says that a game is private. It exists only for such a game. */
    static String streamOf(String game) {
        return GameHidden.streamOf(game);
    }

    /** Whether the game was started as a private one, or has been hidden since. */
    static boolean isPrivate(String game, EventLog log) {
        return GameHidden.isPrivate(game, log);
    }

    /** @param player whose game it is */
    @Stored(
            name = "typing.hidden",
            about = "A game became private: only its player and organisers may see its text, keys and mistyped words.")
    record Hidden(@Override String game, @Override String player) implements PrivacyEvent, GameHidden {}
}
