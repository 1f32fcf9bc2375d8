package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One typist in a round, as a projector shows them. It holds nothing of the text.
 *
 * @param characters how far they have come
 * @param keys how many of their keys are stored
 * @param millis the game's time at the latest key or tick
 * @param bySecond {@code characters} at each whole second, only for a replay
 * @param ghost whether it is a stored game, which takes no place
 */
public record Lane(
        String name,
        int characters,
        double wpm,
        int keys,
        long millis,
        Outcome outcome,
        @Nullable List<Integer> bySecond,
        double unroundedWpm,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean ghost) {
    public Lane(
            String name,
            int characters,
            double wpm,
            int keys,
            long millis,
            Outcome outcome,
            @Nullable List<Integer> bySecond,
            double unroundedWpm) {
        this(name, characters, wpm, keys, millis, outcome, bySecond, unroundedWpm, false);
    }

    public Lane(
            String name,
            int characters,
            double wpm,
            int keys,
            long millis,
            Outcome outcome,
            @Nullable List<Integer> bySecond) {
        this(name, characters, wpm, keys, millis, outcome, bySecond, wpm);
    }
}
