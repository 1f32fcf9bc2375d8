package dev.typeathon.query.typing;

/** A finished game's two main figures. */
public record Run(String game, double wpm, double accuracy) {
    boolean beats(Run other) {
        return wpm > other.wpm || (wpm == other.wpm && accuracy > other.accuracy);
    }
}
