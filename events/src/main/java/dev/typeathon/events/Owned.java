package dev.typeathon.events;

/** The first event of a stream that belongs to a player, and that goes when they are erased. */
public interface Owned extends DomainEvent {
    /** The id of a player or of a guest. */
    String player();
}
