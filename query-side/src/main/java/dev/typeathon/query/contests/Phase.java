package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where a contest stands. */
public enum Phase {
    /** Its window has not opened yet. */
    SCHEDULED,
    OPEN,
    /** Its window has closed, and attempts that began in it are being finished. */
    FINISHING,
    /** A live race waits for an organiser to start its next round. */
    LOBBY,
    COUNTDOWN,
    RACING,
    /** All is typed, and a flagged game awaits its review. */
    REVIEW,
    FINISHED;

    /** Whether nothing more will be typed, so that its texts need not be secret. */
    public boolean over() {
        return this == REVIEW || this == FINISHED;
    }

    public boolean inRound() {
        return this == COUNTDOWN || this == RACING;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
