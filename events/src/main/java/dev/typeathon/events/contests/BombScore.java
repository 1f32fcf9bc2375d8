package dev.typeathon.events.contests;

/**
 * What an attempt in a bomb round is ranked by.
 *
 * @param millis how long the city stood, from the signal to the impact or to the end of the round
 * @param position the log position of the game's end
 */
public record BombScore(int score, int defused, long millis, long position) implements Merit {}
