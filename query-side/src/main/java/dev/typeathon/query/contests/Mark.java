package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;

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
        @JsonIgnore long position,
        double unroundedWpm,
        double unroundedAccuracy) {
    public Mark(String game, double wpm, double accuracy, Instant finishedAt, long position) {
        this(game, wpm, accuracy, finishedAt, position, wpm, accuracy);
    }

    /** What the contest is won by, whatever its game. */
    @JsonProperty
    public double score() {
        return wpm;
    }
}
