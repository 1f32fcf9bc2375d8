package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's line of the standings.
 *
 * @param rank none, like {@code best}, until an attempt of theirs counts
 */
public record Standing(
        @Nullable Integer rank,
        @JsonIgnore String player,
        String name,
        @JsonUnwrapped @Nullable Mark best,
        List<Try> attempts,
        int attemptsLeft) {
    /** @param wpm only if it counts */
    public record Try(
            int attempt,
            String game,
            Outcome outcome,
            @Nullable Double wpm,
            @Nullable Double unroundedWpm) {
        public Try(int attempt, String game, Outcome outcome, @Nullable Double wpm) {
            this(attempt, game, outcome, wpm, wpm);
        }
    }
}
