package dev.typeathon.command.typing;

import dev.typeathon.command.Command;
import dev.typeathon.events.typing.PrivacyEvent;

/**
 * Makes a game private for good. Sending it twice changes nothing.
 *
 * @param player the player or guest whose game it is
 */
record HideGame(String game, String player) implements Command<Void> {
    @Override
    public String stream() {
        return PrivacyEvent.streamOf(game);
    }
}
