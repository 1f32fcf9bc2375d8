package dev.typeathon.command.games;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import java.util.Optional;

/** A player makes one of their past games private. The pages that all games share know it by this interface. */
public interface GameHiding {
    /**
     * Why this player may not hide the game, if they may not.
     *
     * @param game its events, with or without the keys
     */
    Optional<Refusal> refusalToHide(Actor player, List<LoggedEvent> game);

    /**
     * Hides the game, and whatever else would give its text away. Doing it twice changes nothing.
     *
     * @throws Refusal if there is no such game, or the player may not hide it
     */
    void hide(Actor player, String game);
}
