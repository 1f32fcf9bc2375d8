package dev.typeathon.events.classes;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A later date or lower targets, for one pupil. What it leaves out is as for the others. */
public record Allowance(
        @Nullable Instant due,
        @Nullable Double wpm,
        @Nullable Double accuracy) {
    public static final Allowance NONE = new Allowance(null, null, null);

    /** What makes the one into the other. A target that the pupil is not to have at all becomes 0. */
    public static Allowance between(Targets usual, Targets own) {
        return new Allowance(
                own.due().equals(usual.due()) ? null : own.due(),
                changed(usual.wpm(), own.wpm()),
                changed(usual.accuracy(), own.accuracy()));
    }

    private static @Nullable Double changed(@Nullable Double usual, @Nullable Double own) {
        return Objects.equals(usual, own) ? null : Objects.requireNonNullElse(own, 0.0);
    }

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
