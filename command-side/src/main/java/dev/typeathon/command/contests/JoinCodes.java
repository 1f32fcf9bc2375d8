package dev.typeathon.command.contests;

import java.util.random.RandomGenerator;

/** The codes by which people find a contest, a tournament or a class. */
public final class JoinCodes {
    /** No vowels, so that no code is a word; nothing that looks like something else from the back of a room. */
    private static final String SIGNS = "CDFHJKMNPRTVWX34679";

    private static final int LENGTH = 6;

    /** It is in no contest's code, so one field can take either. */
    private static final char TOURNAMENT_SIGN = 'Z';

    private JoinCodes() {}

    public static String drawForTournament(RandomGenerator random) {
        return TOURNAMENT_SIGN + draw(random).substring(1);
    }

    /** A class's code lasts for months, so it is longer. Its length tells it from the others. */
    public static String drawForClass(RandomGenerator random) {
        return draw(random) + draw(random).substring(0, 2);
    }

    /** Whether what someone typed has the shape of a class's code. */
    public static boolean isForClass(String typed) {
        return bare(typed).matches("[0-9A-Za-z]{8}");
    }

    /** Without the blanks and hyphens that people put into a code. */
    public static String bare(String typed) {
        return typed.replaceAll("[\\p{IsWhite_Space}-]", "");
    }

    public static String draw(RandomGenerator random) {
        var code = new StringBuilder();
        random.ints(LENGTH, 0, SIGNS.length()).forEach(sign -> code.append(SIGNS.charAt(sign)));
        return code.toString();
    }
}
