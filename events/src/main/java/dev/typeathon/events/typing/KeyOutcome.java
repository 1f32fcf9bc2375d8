package dev.typeathon.events.typing;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a key did. */
public enum KeyOutcome {
    RIGHT,
    WRONG,
    DELETED,
    IGNORED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
