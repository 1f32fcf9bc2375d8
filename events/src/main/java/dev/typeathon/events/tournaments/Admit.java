package dev.typeathon.events.tournaments;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whom a stage admits: some teams, or the best of earlier stages.
 *
 * @param top how many of each stage in {@code of}
 * @param of the numbers of stages, from 1
 */
public record Admit(
        @Nullable List<String> teams,
        @Nullable Integer top,
        @Nullable List<Integer> of) {
    public static Admit ofTeams(List<String> teams) {
        return new Admit(teams, null, null);
    }

    public static Admit best(int top, List<Integer> of) {
        return new Admit(null, top, of);
    }
}
