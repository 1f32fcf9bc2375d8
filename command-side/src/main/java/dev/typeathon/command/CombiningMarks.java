package dev.typeathon.command;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Normalising a run of combining marks takes time by the square of its length, so it is bounded first. */
public final class CombiningMarks {
    /** Unicode's stream-safe format (UAX 15) has the same bound, far above what any language needs. */
    private static final int MOST_IN_A_ROW = 30;

    private static final Pattern PILE = Pattern.compile("[\\p{M}\\uff9e\\uff9f]{%d}".formatted(MOST_IN_A_ROW + 1));

    /** A character is composed of at most four code points, each of at most two chars. */
    private static final int MOST_CHARS_COMPOSED = 8;

    private CombiningMarks() {}

    /** In NFC, unless it would be longer than this even so. Then it stays as it is, for its caller to refuse. */
    public static String composed(String text, int longest) {
        return text.length() > longest * MOST_CHARS_COMPOSED ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static String mustBeFew(String text) {
        if (PILE.matcher(text).find()) {
            throw new Refusal("A letter can carry at most %d combining marks.".formatted(MOST_IN_A_ROW));
        }
        return text;
    }
}
