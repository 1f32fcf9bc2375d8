package dev.typeathon.events.tournaments;

import dev.typeathon.events.contests.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contest that a tournament is to hold.
 *
 * @param admit none if everyone plays
 */
public record Stage(String name, Format format, @Nullable Admit admit) {
    /** The numbers of the stages whose best it admits. */
    public List<Integer> qualifiers() {
        return admit == null || admit.of() == null ? List.of() : admit.of();
    }
}
