package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonFormat;

/** A finished game's two main figures. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Run(String game, double wpm, double accuracy) {
    boolean beats(Run other) {
        return wpm > other.wpm || (wpm == other.wpm && accuracy > other.accuracy);
    }
}
