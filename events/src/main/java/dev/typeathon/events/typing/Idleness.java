package dev.typeathon.events.typing;

import dev.typeathon.events.typing.TypingEvent.Started;

/** A stray key starts a clock, which then runs out by itself. Such a game is practice, to both sides. */
public final class Idleness {

    private static final int SINCE_RULES = 2;

    private Idleness() {}

    /**
     * Whether a game outside a contest ran to its limit with no key in the second half.
     *
     * @param millis how long the game ran
     * @param lastKey how long after its clock's start the last key came
     */
    public static boolean of(Started start, long millis, long lastKey) {
        Integer seconds = start.settings().seconds();
        return start.rules() >= SINCE_RULES
                && start.contest() == null
                && seconds != null
                && millis == seconds * 1_000L
                && 2 * lastKey <= millis;
    }
}
