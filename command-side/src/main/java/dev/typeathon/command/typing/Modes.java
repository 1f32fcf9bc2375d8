package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.typing.SuddenDeath;
import dev.typeathon.events.typing.TypingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What sets the modes apart in the rules. */
public final class Modes {

    private Modes() {}

    /** @param others what the caller also takes for a mode, which the refusal is to list */
    static TypingMode named(@Nullable String label, String... others) {
        return Optional.ofNullable(label)
                .flatMap(TypingMode::labelled)
                .orElseThrow(() -> new Refusal("\"mode\" must be one of %s%s."
                        .formatted(
                                Stream.concat(
                                                Arrays.stream(TypingMode.values())
                                                        .map(TypingMode::label),
                                                Stream.of(others))
                                        .collect(Collectors.joining(", ")),
                                label == null ? "" : "; not \"%.40s\"".formatted(label))));
    }

    static boolean isClocked(TypingMode mode) {
        return mode == TypingMode.TIMED || mode == TypingMode.SUDDEN_DEATH || mode == TypingMode.CORRECTION;
    }

    static boolean isPractice(TypingMode mode) {
        return mode == TypingMode.CUSTOM || mode == TypingMode.CORRECTION;
    }

    /** Whether a finished game on a fresh text went far enough to count. */
    static boolean ranks(TypingMode mode, Progress progress) {
        return progress.typed() > 0 && !endedTooSoon(mode, progress.caret().rightWords());
    }

    public static boolean endedTooSoon(TypingMode mode, int rightWords) {
        return SuddenDeath.endedTooSoon(mode, rightWords);
    }
}
