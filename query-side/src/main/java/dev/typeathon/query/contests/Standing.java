package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A player's line of the standings.
 *
 * @param rank none, like {@code best}, until an attempt of theirs counts
 * @param tally in place of {@code best}, in a bomb round or a quiz
 */
public record Standing(
        @Nullable Integer rank,
        @JsonIgnore String player,
        String name,
        @JsonUnwrapped @Nullable Mark best,
        List<Try> attempts,
        int attemptsLeft,
        @JsonUnwrapped @Nullable Tally tally) {

    public Standing(
            @Nullable Integer rank,
            String player,
            String name,
            @Nullable Mark best,
            List<Try> attempts,
            int attemptsLeft) {
        this(rank, player, name, best, attempts, attemptsLeft, null);
    }

    /** What the place was won with: WPM, a bomb score or chips. */
    public Optional<Double> figure() {
        return Optional.ofNullable(best)
                .map(Mark::wpm)
                .or(() -> Optional.ofNullable(tally).map(won -> (double) won.score()));
    }

    /** The game that the place was won in, unless that is a quiz. */
    public Optional<String> bestGame() {
        return Optional.ofNullable(best)
                .map(Mark::game)
                .or(() -> Optional.ofNullable(tally).map(Tally::game));
    }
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
