package dev.typeathon.events.players;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** The form in which names are compared, so that both sides find the same player under any spelling. */
public final class NameKey {
    /**
     * Normalising a run of marks takes time by the square of its length, and anybody can look up anything. So a run
     * that is longer than any name is parted by a grapheme joiner, as in Unicode's stream-safe format.
     */
    private static final Pattern PILE = Pattern.compile("[\\p{M}\\uff9e\\uff9f]{256}");

    private NameKey() {}

    public static String of(String name) {
        // Through upper case, so that ß meets ss, and a final sigma the other one.
        return Normalizer.normalize(PILE.matcher(name.strip()).replaceAll("$0\u034f"), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
