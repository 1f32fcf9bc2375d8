package dev.typeathon.command.bomb;

import java.util.Locale;
import java.util.regex.Pattern;

/** Which keys are letters or their marks, and which letters are the same. */
final class Letters {
    private static final Pattern MARK = Pattern.compile("\\p{M}");

    private Letters() {}

    static boolean isLetter(String key) {
        return key.codePointCount(0, key.length()) == 1 && Character.isLetter(key.codePointAt(0));
    }

    static boolean isMark(String key) {
        return MARK.matcher(key).matches();
    }

    static boolean hasMarks(String code) {
        return MARK.matcher(code).find();
    }

    static boolean same(String one, String other) {
        return fold(one).equals(fold(other));
    }

    /** Through upper case, so that a final sigma meets the other one. */
    private static String fold(String letter) {
        return letter.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
    }
}
