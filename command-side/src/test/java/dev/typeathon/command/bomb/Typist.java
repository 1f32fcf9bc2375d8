package dev.typeathon.command.bomb;

import java.util.Random;

/** A simulated player, who reads each code, types at a speed that wavers, and now and then hits a wrong letter. */
record Typist(int wpm, long readingMillis, double mistakeRate, Random random) {
    private static final double MILLIS_A_KEY_AT_ONE_WPM = 12_000;

    static Typist of(int wpm, long seed) {
        return new Typist(wpm, 450, 0.04, new Random(seed));
    }

    static Typist flawless(int wpm, long seed) {
        return new Typist(wpm, 0, 0, new Random(seed));
    }

    Play playOut(Play play) {
        while (!play.isOver()) {
            play.millis += readingMillis;
            for (char letter : play.code().toCharArray()) {
                if (random.nextDouble() < mistakeRate) {
                    play.press(play.millis + gap(), letter == 'q' ? "z" : "q");
                    play.millis += readingMillis;
                }
                play.press(play.millis + gap(), String.valueOf(letter));
            }
        }
        return play;
    }

    private long gap() {
        return Math.round(MILLIS_A_KEY_AT_ONE_WPM / wpm * random.nextDouble(0.5, 1.5));
    }
}
