package dev.typeathon.command.typing;

import dev.typeathon.command.Command;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;

/**
 * Makes a game private for good. Sending it twice changes nothing.
 *
 * @param player the player or guest whose game it is
 */
record HideGame(String game, String player) implements Command<Void> {
    static HideGame of(LoggedEvent start) {
        return new HideGame(start.stream(), ((GameStarted) start.event()).player());
    }

    @Override
    public String stream() {
        return GameHidden.streamOf(game);
    }
}
