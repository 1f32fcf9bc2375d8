package dev.typeathon.events.classes;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A later date or lower targets, for one pupil. What it leaves out is as for the others. */
public record Allowance(
        @Nullable Instant due,
        @Nullable Double wpm,
        @Nullable Double accuracy) {
    public static final Allowance NONE = new Allowance(null, null, null);

    /** The class's targets can change afterwards, so whichever is the milder holds. */
    public Targets eases(Targets usual) {
        return new Targets(
                due != null && due.isAfter(usual.due()) ? due : usual.due(),
                lower(usual.wpm(), wpm),
                lower(usual.accuracy(), accuracy));
    }

    private static @Nullable Double lower(@Nullable Double usual, @Nullable Double own) {
        return usual != null && own != null && own < usual ? own : usual;
    }
}
