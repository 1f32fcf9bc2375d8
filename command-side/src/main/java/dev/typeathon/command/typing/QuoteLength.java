package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import java.util.Arrays;
import java.util.Locale;

/** Quotes are short up to 100 characters, and medium up to 250. */
enum QuoteLength {
    SHORT,
    MEDIUM,
    LONG;

    private static final int LONGEST_SHORT = 100;
    private static final int LONGEST_MEDIUM = 250;

    static QuoteLength of(String text) {
        int length = text.codePointCount(0, text.length());
        if (length <= LONGEST_SHORT) {
            return SHORT;
        }
        return length <= LONGEST_MEDIUM ? MEDIUM : LONG;
    }

    static QuoteLength named(String label) {
        return Arrays.stream(values())
                .filter(length -> length.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new Refusal("\"length\" must be short, medium or long."));
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
