package dev.typeathon.command.games;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameEnded;
import java.util.Locale;

/** Where a game stands. */
public enum GameStatus {
    RUNNING,
    FINISHED,
    ABANDONED;

    /** The status of a game whose latest event is this one. */
    public static GameStatus after(DomainEvent last) {
        if (last instanceof GameEnded) {
            return last instanceof GameAbandoned ? ABANDONED : FINISHED;
        }
        return RUNNING;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
