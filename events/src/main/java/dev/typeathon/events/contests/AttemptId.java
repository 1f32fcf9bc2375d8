package dev.typeathon.events.contests;

import dev.typeathon.events.GameKind;

/** @param attempt its number; in a live race, that of its round */
public record AttemptId(String player, int attempt) {
    /** The id of the game in which it is played. */
    public String gameIn(String contest, GameKind kind) {
        return ContestIds.game(kind, contest, player, attempt);
    }
}
