package dev.typeathon.command.games;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;
import org.jspecify.annotations.Nullable;

/**
 * Ends a game of any kind that will not be played on. A game that has ended stays as it is.
 *
 * @param actor the player who leaves it, or nobody when it has gone silent
 */
public record AbandonGame(@Override String stream, @Nullable Actor actor) implements Command<Void> {
    /** The reason to record, once the actor is known to be the game's player. */
    public String reasonFor(String player) {
        if (actor == null) {
            return "silent";
        }
        actor.mustOwnGameOf(player);
        return "left";
    }
}
