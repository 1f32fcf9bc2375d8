package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.Plan;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A new contest, as the API takes it.
 *
 * @param game typing unless given
 * @param attempts 1 unless given
 * @param opens now unless given
 * @param closes none for a live race
 */
record ContestOrder(
        @Nullable String name,
        @Override @Nullable String game,
        @Override @Nullable String mode,
        @Override @Nullable Integer seconds,
        @Override @Nullable Boolean punctuation,
        @Override @Nullable Integer words,
        @Override @Nullable String length,
        @Override @Nullable String pack,
        @Override @Nullable String text,
        @Override @Nullable Integer attempts,
        @Override @Nullable Integer questions,
        @Nullable Instant opens,
        @Nullable Instant closes,
        boolean nicknames)
        implements FormatFields {

    Plan plan(Instant now) {
        if (opens != null && closes == null) {
            throw new Refusal("A window needs a time at which it closes.");
        }
        return Plan.of(
                Objects.requireNonNullElse(name, ""),
                format(),
                closes == null ? null : new Window(Objects.requireNonNullElse(opens, now), closes),
                nicknames);
    }
}
