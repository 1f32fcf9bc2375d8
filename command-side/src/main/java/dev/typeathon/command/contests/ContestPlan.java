package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.typing.TypingMode;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an organiser asks for.
 *
 * @param window none for a live race
 */
public record ContestPlan(
        String name,
        TextRequest text,
        int attempts,
        @Nullable Window window,
        boolean nicknames) {
    public static final int LONGEST_NAME = 60;
    public static final int MOST_ATTEMPTS = 10;

    private static final Pattern BLANKS = Pattern.compile("[\\p{IsWhite_Space}\\p{Cc}\\p{Cs}]+");

    public ContestPlan {
        name = BLANKS.matcher(name).replaceAll(" ").strip();
        if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new Refusal("A contest needs a name of 1 to %d characters.".formatted(LONGEST_NAME));
        }
        if (attempts < 1 || attempts > MOST_ATTEMPTS) {
            throw new Refusal("A contest allows 1 to %d attempts.".formatted(MOST_ATTEMPTS));
        }
        if (TypingMode.CORRECTION.label().equals(text.mode())) {
            throw new Refusal("A correction game has a text of its own for each player, so it cannot be a contest.");
        }
        if (window != null && !window.opens().isBefore(window.closes())) {
            throw new Refusal("A window must close after it opens.");
        }
    }
}
