package dev.typeathon.command.bomb;

import dev.typeathon.command.content.Codes;
import dev.typeathon.command.games.KeyLedger;
import java.util.stream.IntStream;

/** How bombs speed up. The browser has a copy, which the shared cases hold to this one. */
final class Difficulty {
    static final int BOMBS_A_LEVEL = 5;

    private static final long FIRST_FALL_MILLIS = 7_000;
    private static final long PERCENT_OF_LAST_FALL = 93;

    private Difficulty() {}

    /** How long the next bomb falls. Whole numbers at each step, so that every language gets the same answer. */
    static long fallMillis(int defused) {
        long fall = FIRST_FALL_MILLIS;
        for (int level = 0; level < defused / BOMBS_A_LEVEL && fall > 1; level++) {
            fall = fall * PERCENT_OF_LAST_FALL / 100;
        }
        return fall;
    }

    /** The sum of the falls of as many bombs as a game's keys can defuse. */
    static long longestGameMillis() {
        return IntStream.rangeClosed(0, KeyLedger.MOST_KEYS / Codes.SHORTEST)
                .mapToLong(Difficulty::fallMillis)
                .sum();
    }
}
