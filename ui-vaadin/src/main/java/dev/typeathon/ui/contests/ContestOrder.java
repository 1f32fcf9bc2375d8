package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A new contest, as the form and the API take it. The mode and its settings are those of a typing game.
 *
 * @param attempts 1 unless given
 * @param opens now unless given
 * @param closes none for a live race
 */
record ContestOrder(
        @Nullable String name,
        @Nullable String mode,
        @Nullable Integer seconds,
        @Nullable Boolean punctuation,
        @Nullable Integer words,
        @Nullable String length,
        @Nullable String pack,
        @Nullable String text,
        @Nullable Integer attempts,
        @Nullable Instant opens,
        @Nullable Instant closes,
        boolean nicknames) {

    ContestPlan plan(Instant now) {
        if (opens != null && closes == null) {
            throw new Refusal("A window needs a time at which it closes.");
        }
        return new ContestPlan(
                Objects.requireNonNullElse(name, ""),
                new TextRequest(mode, seconds, punctuation, words, length, pack, text),
                Objects.requireNonNullElse(attempts, 1),
                closes == null ? null : new Window(Objects.requireNonNullElse(opens, now), closes),
                nicknames);
    }
}
