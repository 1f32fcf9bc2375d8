package dev.typeathon.query.boards;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which games a board is to rank. Unless that is all of them, it ranks each player's best of those.
 *
 * @param mode such as {@code timed} or {@code timed-60}; empty for any
 * @param pack in any letter case; empty for any
 * @param week the Monday of the present week; none for all time
 */
public record Narrowing(String mode, String pack, @Nullable LocalDate week) {
    public static final Narrowing NONE = new Narrowing("", "", null);

    boolean takes(Slice slice) {
        return (mode.isEmpty() || slice.mode().equals(mode) || slice.mode().startsWith(mode + "-"))
                && (pack.isEmpty() || slice.pack().equalsIgnoreCase(pack))
                && (week == null || slice.week() == week.toEpochDay());
    }
}
