package dev.typeathon.query.typing;

import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import java.util.Comparator;

/** The fastest ranked game in one mode with one set of options. */
public record PersonalBest(TypingMode mode, TypingSettings settings, Run run) {
    static final Comparator<PersonalBest> BY_MODE = Comparator.comparing(PersonalBest::mode)
            .thenComparing(best -> best.settings.seconds(), Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(best -> best.settings.words(), Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(best -> best.settings.punctuation());

    boolean rivals(PersonalBest other) {
        return mode == other.mode && settings.equals(other.settings);
    }
}
