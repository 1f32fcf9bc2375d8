package dev.typeathon.query.contests;

import org.jspecify.annotations.Nullable;

/**
 * A game whose last keys arrived after the end of its round.
 *
 * @param secondsLate how long after, if that is known
 */
public record LateResult(
        String name,
        int attempt,
        String game,
        double wpm,
        double unroundedWpm,
        @Nullable Long secondsLate) {}
