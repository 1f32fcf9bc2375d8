package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * Something that whoever brought a file should know.
 *
 * @param line the line of a text or the row of a sheet, from 1; 0 if it is about the whole file
 */
public record Problem(int line, Severity severity, String message) {
    /** What became of the item. */
    public enum Severity {
        /** It is faulty, and left out. */
        ERROR,
        /** It is sound, but of a kind that cannot be used here. */
        SKIPPED,
        /** No item is lost. */
        NOTE;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public String describe() {
        return (line > 0 ? "line " + line + ": " : "") + severity.label() + ": " + message;
    }
}
