package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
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
    private static final Comparator<Standing> ORDER = Comparator.comparing(
                    Standing::best, Comparator.nullsLast(Mark.BEST_FIRST))
            .thenComparing(Standing::name, String.CASE_INSENSITIVE_ORDER);

    /** @param wpm only if it counts */
    public record Try(
            int attempt,
            String game,
            Outcome outcome,
            @Nullable Double wpm) {}

    static List<Standing> ranked(Stream<Standing> lines) {
        var ranked = new ArrayList<Standing>();
        lines.sorted(ORDER).forEachOrdered(line -> ranked.add(line.best == null ? line : line.at(ranked.size() + 1)));
        return ranked;
    }

    private Standing at(int place) {
        return new Standing(place, player, name, best, attempts, attemptsLeft);
    }
}
