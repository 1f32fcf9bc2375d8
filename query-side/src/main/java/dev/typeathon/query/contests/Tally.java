package dev.typeathon.query.contests;

import org.jspecify.annotations.Nullable;

/**
 * The figures of a place in a bomb round or a quiz.
 *
 * @param score a bomb score, or chips
 * @param game none in a quiz, which all play together
 * @param right the codes that were defused, or the questions that were answered rightly
 * @param millis how long the city stood, or the time that the player's moves took
 */
public record Tally(long score, @Nullable String game, int right, long millis) {}
