package dev.typeathon.events;

/** The last event of every game, whether it was finished or abandoned. */
public interface GameEnded extends DomainEvent {
    String player();
}
