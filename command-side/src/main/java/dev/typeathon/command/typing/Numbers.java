package dev.typeathon.command.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Puts a number of one to four digits in the place of one word in every seven, so that no stretch lacks one. */
final class Numbers {
    private static final int ONE_IN = 7;
    private static final int[] LEAST_WITH_DIGITS = {0, 10, 100, 1_000, 10_000};

    private Numbers() {}

    static List<String> among(List<String> words, RandomGenerator random) {
        var mixed = new ArrayList<>(words);
        for (int start = 0; start < mixed.size(); start += ONE_IN) {
            int digits = random.nextInt(1, LEAST_WITH_DIGITS.length);
            int number = random.nextInt(LEAST_WITH_DIGITS[digits - 1], LEAST_WITH_DIGITS[digits]);
            mixed.set(random.nextInt(start, Math.min(start + ONE_IN, mixed.size())), Integer.toString(number));
        }
        return mixed;
    }
}
