package dev.typeathon.events.contests;

import java.time.Instant;

/**
 * What an attempt is ranked by.
 *
 * @param finishedAt in a live race by the player's own clock, so that a slow connection loses no tie
 * @param position the log position of the game's end
 */
public record Score(double wpm, double accuracy, Instant finishedAt, long position) implements Merit {}
