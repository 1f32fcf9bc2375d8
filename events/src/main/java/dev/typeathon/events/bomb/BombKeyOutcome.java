package dev.typeathon.events.bomb;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a key did in a bomb game. */
public enum BombKeyOutcome {
    RIGHT,
    WRONG,
    /** It paused the game or resumed it. */
    CONTROL,
    IGNORED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
