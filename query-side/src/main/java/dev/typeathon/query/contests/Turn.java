package dev.typeathon.query.contests;

import org.jspecify.annotations.Nullable;

/**
 * What a player who has joined can do now.
 *
 * @param game the attempt that they are in the middle of
 * @param next the attempt that they may begin
 */
public record Turn(@Nullable String game, @Nullable Integer next, int attemptsLeft) {}
