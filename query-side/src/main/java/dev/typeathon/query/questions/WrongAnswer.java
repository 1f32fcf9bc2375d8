package dev.typeathon.query.questions;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A wrong typed answer, in any letter case and spacing.
 *
 * @param text a player's own words, as they were most often typed
 */
public record WrongAnswer(String text, long count) {
    static final Comparator<WrongAnswer> COMMONEST_FIRST =
            Comparator.comparingLong(WrongAnswer::count).reversed().thenComparing(answer -> plain(answer.text));

    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    static String spaced(String typed) {
        return Normalizer.normalize(SPACES.matcher(typed).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** What answers share if they count as one. The judge forgives more, but what it forgives may change. */
    static String plain(String spaced) {
        return spaced.toLowerCase(Locale.ROOT);
    }
}
