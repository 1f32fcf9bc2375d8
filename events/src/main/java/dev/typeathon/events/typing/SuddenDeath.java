package dev.typeathon.events.typing;

/** A dash through a few words says little about a speed, to both sides. */
public final class SuddenDeath {
    private static final int WORDS_TO_RANK = 10;

    private SuddenDeath() {}

    public static boolean endedTooSoon(TypingMode mode, int rightWords) {
        return mode == TypingMode.SUDDEN_DEATH && rightWords < WORDS_TO_RANK;
    }
}
