package dev.typeathon.command.games;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The signs that typesetting makes of several keys, such as {@code ﬁ} and {@code …}. Few keyboards can type them. */
public final class Ligatures {

    /** Latin, Armenian, Hebrew and Arabic ones. The page has the same list, for those that are typed. */
    private static final Pattern LIGATURE = Pattern.compile("[…Ĳĳ\\ufb00-\\ufb17\\ufb4f\\ufdf2\\ufef5-\\ufefc]");

    private Ligatures() {}

    public static String spelledOut(String text) {
        return LIGATURE.matcher(text).replaceAll(sign -> Normalizer.normalize(sign.group(), Normalizer.Form.NFKC));
    }
}
