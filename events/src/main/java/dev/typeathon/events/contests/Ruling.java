package dev.typeathon.events.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a contest makes of an attempt. */
public enum Ruling {
    RUNNING,
    COUNTED,
    /** It was left, or was not finished by the end of its round. */
    ABANDONED,
    /** It did not go far enough to rank. */
    SHORT,
    /** Its last keys arrived after the end of its round. */
    LATE,
    PENDING,
    VOIDED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
