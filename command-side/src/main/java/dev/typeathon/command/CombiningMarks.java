package dev.typeathon.command;

import java.util.regex.Pattern;

/** Normalising a run of combining marks takes time by the square of its length, so it is bounded first. */
public final class CombiningMarks {
    /** Unicode's stream-safe format (UAX 15) has the same bound, far above what any language needs. */
    private static final int MOST_IN_A_ROW = 30;

    private static final Pattern PILE = Pattern.compile("[\\p{M}\\uff9e\\uff9f]{%d}".formatted(MOST_IN_A_ROW + 1));

    private CombiningMarks() {}

    public static String mustBeFew(String text) {
        if (PILE.matcher(text).find()) {
            throw new Refusal("A letter can carry at most %d combining marks.".formatted(MOST_IN_A_ROW));
        }
        return text;
    }
}
