package dev.typeathon.events.bomb;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.Stored;

/** A player's saved bomb games, which have a stream of their own so that a name finds one without a read model. */
public sealed interface ShelfEvent extends DomainEvent {
    /** @param game the game in which the save was made */
    @Stored(name = "bomb.save-shelved", about = "A save joined its player's list, in place of any with the same name.")
    record SaveShelved(String player, String name, String game, String pack, Deck deck, Position position)
            implements ShelfEvent, Owned {}
}
