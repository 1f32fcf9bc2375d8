package dev.typeathon.events.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;

/** Why a round or a window ended. A game that this cuts short is abandoned for the same reason. */
public enum EndReason {
    ALL_FINISHED,
    DEADLINE,
    ROUND_STOPPED,
    CONTEST_CLOSED;

    public static boolean isLabel(String reason) {
        return Arrays.stream(values()).anyMatch(known -> known.label().equals(reason));
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
