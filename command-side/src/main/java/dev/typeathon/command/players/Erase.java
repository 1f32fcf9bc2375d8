package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;
import dev.typeathon.events.StreamIds;

/** Ends a player's account for good. It has a stream of its own, since the player's is among those to be deleted. */
public record Erase(Actor player) implements Command<Void> {
    @Override
    public String stream() {
        return StreamIds.derived(StreamIds.ERASURE, player.id());
    }
}
