package dev.typeathon.events.typing;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.Stored;

/** Whether a typing game is private. */
public sealed interface PrivacyEvent extends DomainEvent {

    /** @param player whose game it is */
    @Stored(
            name = "typing.hidden",
            about = "A game became private: only its player and organisers may see its text, keys and mistyped words.")
    record Hidden(@Override String game, @Override String player) implements PrivacyEvent, GameHidden {}
}
