package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import java.util.regex.Pattern;

/** The names that organisers give to contests and their like. */
public final class Titles {
    private static final Pattern BLANKS = Pattern.compile("[\\p{IsWhite_Space}\\p{Cc}\\p{Cs}]+");

    private Titles() {}

    /**
     * The name on one line, without spare blanks.
     *
     * @param what begins the refusal, such as "A contest"
     */
    public static String checked(String what, String name) {
        String tidy = BLANKS.matcher(name).replaceAll(" ").strip();
        if (tidy.isEmpty() || tidy.codePointCount(0, tidy.length()) > ContestPlan.LONGEST_NAME) {
            throw new Refusal("%s needs a name of 1 to %d characters.".formatted(what, ContestPlan.LONGEST_NAME));
        }
        return tidy;
    }
}
