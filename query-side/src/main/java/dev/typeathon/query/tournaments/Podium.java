package dev.typeathon.query.tournaments;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A place among the best three of a finished tournament, or of a contest that an organiser held.
 *
 * @param code opens the standings to whoever has it, so it is for the player and for organisers
 * @param tournament whether it is a whole tournament's, and not one contest's
 * @param stageOf the name of the tournament, if the contest was a stage
 * @param at when the result was first known
 */
public record Podium(
        String code,
        String name,
        boolean tournament,
        @Nullable String stageOf,
        int place,
        Instant at) {}
