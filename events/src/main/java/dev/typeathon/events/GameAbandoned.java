package dev.typeathon.events;

/** The end of a game that was left. */
public interface GameAbandoned extends GameEnded {
    String reason();
}
