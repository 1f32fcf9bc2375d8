package dev.typeathon.events.typing;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.Stored;

/** One player's or guest's way up the ladder for beginners, on every layout. */
public sealed interface LadderEvent extends DomainEvent {

    /**
     * @param rung how many keys have now been added to the layout's home row
     * @param key the new one: a letter, or {@code shift}
     * @param game the lesson that earned it
     */
    @Stored(name = "typing.ladder-climbed", about = "A lesson reached the ladder's targets, and a key was added.")
    record Climbed(@Override String player, String layout, int rung, String key, String game)
            implements LadderEvent, Owned {}
}
