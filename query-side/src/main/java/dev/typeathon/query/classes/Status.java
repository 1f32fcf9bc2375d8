package dev.typeathon.query.classes;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far a pupil is with an assignment, from the least done to the most. */
public enum Status {
    NOT_STARTED,
    TRIED,
    /** The first attempt that met the targets ended after the due date. */
    LATE,
    PASSED;

    /** Whether the targets were met, in time or not. */
    public boolean done() {
        return this == LATE || this == PASSED;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
