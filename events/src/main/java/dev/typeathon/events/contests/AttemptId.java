package dev.typeathon.events.contests;

/** @param attempt its number; in a live race, that of its round */
public record AttemptId(String player, int attempt) {
    /** The id of the game in which it is played. */
    public String gameIn(String contest) {
        return ContestIds.game(contest, player, attempt);
    }
}
