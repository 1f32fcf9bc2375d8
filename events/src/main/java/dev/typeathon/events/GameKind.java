package dev.typeathon.events;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The games. A game's id begins with the prefix of its kind. */
public enum GameKind {
    TYPING("t"),
    BOMB("b"),
    TRIVIA("q");

    private final String prefix;

    GameKind(String prefix) {
        this.prefix = prefix;
    }

    /** The kind of game that a stream holds; empty for any other stream. */
    public static Optional<GameKind> of(String stream) {
        String prefix = StreamIds.prefixOf(stream);
        return Arrays.stream(values())
                .filter(kind -> kind.prefix.equals(prefix))
                .findFirst();
    }

    public String prefix() {
        return prefix;
    }

    public String newId() {
        return StreamIds.random(prefix);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
