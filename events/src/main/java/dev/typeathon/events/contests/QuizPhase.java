package dev.typeathon.events.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a quiz for the room is waiting for. */
public enum QuizPhase {
    BET,
    ANSWER,
    JUDGED,
    OVER;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
