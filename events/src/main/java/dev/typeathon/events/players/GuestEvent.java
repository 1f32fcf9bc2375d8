package dev.typeathon.events.players;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.Stored;

/** A guest's own stream, which has the guest's id, and goes when they or whoever claimed them are erased. */
public sealed interface GuestEvent extends DomainEvent {
    /** @param name reserves nothing; empty if they gave none */
    @Stored(name = "guest.named", about = "A guest said what friends in a race should call them.")
    record Named(@Override String player, String name) implements GuestEvent, Owned {}
}
