package dev.typeathon.events.bomb;

import dev.typeathon.events.GameEnded;

/** The last event of a bomb game that was played to its end: to an impact, or to the end of its round. */
public interface BombEnd extends GameEnded {
    long millis();

    BombResult result();

    /** Whether the rules let it count on the board. A review can still hold it back. */
    boolean ranked();
}
