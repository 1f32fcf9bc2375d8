package dev.typeathon.query.contests;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One player in a bomb round, as a projector shows them. It holds nothing of the codes.
 *
 * @param dropped when the latest bomb was dropped
 * @param millis how far the game is known to have come, which at its end is how long the city stood
 * @param defusals only for a replay
 */
public record City(
        String name,
        int score,
        int defused,
        boolean standing,
        long dropped,
        long millis,
        Outcome outcome,
        @Nullable List<Defusal> defusals) {
    /** @param score the game's new score */
    public record Defusal(long millis, int score) {}
}
