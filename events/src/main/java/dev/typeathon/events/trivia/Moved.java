package dev.typeathon.events.trivia;

import dev.typeathon.events.PlayerInput;

/** The one event that every move gives. The events after it, up to the next, follow from it by the rules. */
public interface Moved extends PlayerInput {
    /** When the server took the move, counted from the start of the game. */
    long millis();
}
