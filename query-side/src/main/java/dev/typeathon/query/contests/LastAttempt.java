package dev.typeathon.query.contests;

import org.jspecify.annotations.Nullable;

/**
 * What a player is told of the last attempt that they began.
 *
 * @param finished whether its game was played to its end, in time or not
 * @param leftOutBecause the organiser's reason, if it was late and does not count
 */
public record LastAttempt(
        Outcome outcome, boolean finished, @Nullable String leftOutBecause) {}
