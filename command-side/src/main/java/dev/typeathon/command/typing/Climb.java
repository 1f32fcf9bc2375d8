package dev.typeathon.command.typing;

import dev.typeathon.command.Command;

/**
 * Says that a lesson was passed. Sending it twice changes nothing.
 *
 * @param player the player or guest whose game it is
 * @param earned the rung above the lesson's
 */
record Climb(String player, Rung earned, String game) implements Command<Void> {

    @Override
    public String stream() {
        return LadderHistory.streamOf(player);
    }
}
