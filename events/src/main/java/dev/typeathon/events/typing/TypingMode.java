package dev.typeathon.events.typing;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The ways to play the typing game. */
public enum TypingMode {
    TIMED,
    WORDS,
    QUOTE,
    CUSTOM,
    SUDDEN_DEATH,
    CORRECTION;

    public static Optional<TypingMode> labelled(String label) {
        return Arrays.stream(values())
                .filter(mode -> mode.label().equals(label))
                .findFirst();
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
