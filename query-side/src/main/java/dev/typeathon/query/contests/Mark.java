package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.Comparator;

/**
 * The figures of an attempt that counts.
 *
 * @param finishedAt in a live race by the player's own clock, so that a slow connection loses no tie
 * @param position the log position of the game's end
 */
public record Mark(
        String game,
        double wpm,
        double accuracy,
        Instant finishedAt,
        @JsonIgnore long position) {
    static final Comparator<Mark> BEST_FIRST = Comparator.comparingDouble(Mark::wpm)
            .thenComparingDouble(Mark::accuracy)
            .reversed()
            .thenComparing(Mark::finishedAt)
            .thenComparingLong(Mark::position);
}
