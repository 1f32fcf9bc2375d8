package dev.typeathon.query.typing;

import dev.typeathon.events.typing.Unrounded;

/** A finished game's two main figures. It ranks by their two decimals, and pages show it from {@code unrounded}. */
public record Run(String game, double wpm, double accuracy, Unrounded unrounded) {
    public Run(String game, double wpm, double accuracy) {
        this(game, wpm, accuracy, new Unrounded(wpm, accuracy));
    }

    boolean beats(Run other) {
        return wpm > other.wpm || (wpm == other.wpm && accuracy > other.accuracy);
    }
}
