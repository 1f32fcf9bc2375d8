package dev.typeathon.command.bomb;

import java.util.Locale;

/** Which keys are letters, and which letters are the same. */
final class Letters {
    private Letters() {}

    static boolean isLetter(String key) {
        return key.codePointCount(0, key.length()) == 1 && Character.isLetter(key.codePointAt(0));
    }

    static boolean same(String one, String other) {
        return fold(one).equals(fold(other));
    }

    /** Through upper case, so that a final sigma meets the other one. */
    private static String fold(String letter) {
        return letter.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
    }
}
