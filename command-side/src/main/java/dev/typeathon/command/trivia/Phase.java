package dev.typeathon.command.trivia;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.command.Refusal;
import java.util.Locale;

/** What a game is waiting for. */
public enum Phase {
    BUZZ("a buzz or a pass"),
    BET("a bet"),
    ANSWER("an answer"),
    JUDGED("the call for the next question"),
    OVER("nothing");

    private final String awaits;

    Phase(String awaits) {
        this.awaits = awaits;
    }

    void mustBe(Phase wanted) {
        if (this != wanted) {
            throw Refusal.conflict("That move does not fit now: the game is waiting for %s.".formatted(awaits));
        }
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
