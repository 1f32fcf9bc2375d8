package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What has become of an attempt. */
public enum Outcome {
    RUNNING,
    COUNTED,
    ABANDONED,
    /** It did not go far enough to rank. */
    SHORT,
    /** It was finished after the contest had ended. */
    LATE,
    PENDING,
    VOIDED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
