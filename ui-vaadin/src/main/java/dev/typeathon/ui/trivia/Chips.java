package dev.typeathon.ui.trivia;

import java.util.Locale;

/** Spells amounts as the stage does. */
final class Chips {
    private Chips() {}

    static String figure(long amount) {
        return String.format(Locale.ENGLISH, "%,d", amount);
    }
}
