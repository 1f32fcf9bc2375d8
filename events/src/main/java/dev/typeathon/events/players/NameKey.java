package dev.typeathon.events.players;

import java.text.Normalizer;
import java.util.Locale;

/** The form in which names are compared, so that both sides find the same player under any spelling. */
public final class NameKey {
    private NameKey() {}

    public static String of(String name) {
        // Through upper case, so that ß meets ss, and a final sigma the other one.
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
