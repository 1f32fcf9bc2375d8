package dev.typeathon.query.typing;

import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import java.util.Comparator;

/** The fastest ranked game in one mode with one set of options. */
public record PersonalBest(TypingMode mode, TypingSettings settings, Run run, boolean numbers) {
    static final Comparator<PersonalBest> BY_MODE = Comparator.comparing(PersonalBest::mode)
            .thenComparing(best -> best.settings.seconds(), Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(best -> best.settings.words(), Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(best -> best.settings.punctuation())
            .thenComparing(PersonalBest::numbers);

    /** A best on a text without numbers. */
    public PersonalBest(TypingMode mode, TypingSettings settings, Run run) {
        this(mode, settings, run, false);
    }

    boolean rivals(PersonalBest other) {
        return mode == other.mode && settings.equals(other.settings) && numbers == other.numbers;
    }
}
