package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;

/**
 * A racer's lane and those nearest to it.
 *
 * @param ahead how many lanes are before the first of these, without ghosts
 * @param own the index of the racer's among these; none for someone who has no lane, and is given the leaders'
 * @param racers how many lanes the round has, without ghosts
 * @param lead the most characters that anyone has
 * @param clock the milliseconds since the signal; negative before it
 */
public record Rivals(
        @JsonUnwrapped Race race, int ahead, @Nullable Integer own, int racers, int lead, long clock) {}
