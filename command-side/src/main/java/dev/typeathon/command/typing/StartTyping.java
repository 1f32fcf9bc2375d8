package dev.typeathon.command.typing;

import dev.typeathon.command.Command;
import dev.typeathon.events.GameKind;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Gives a player a text. An id can be started once, so a derived id makes an attempt in a contest single-use.
 *
 * @param signal the start of a live race, from which the keys' times and the server's count run
 * @param friendly whether it is in a race among friends: practice, which no fair-play check looks at
 */
public record StartTyping(
        @Override String stream,
        String player,
        Exercise exercise,
        @Nullable String contest,
        @Nullable Instant signal,
        boolean friendly)
        implements Command<Void> {
    public StartTyping(
            String stream, String player, Exercise exercise, @Nullable String contest, @Nullable Instant signal) {
        this(stream, player, exercise, contest, signal, false);
    }

    /** The version of the rules that a game gets when it is started now. */
    public static int rules() {
        return TypingRules.NEWEST.version();
    }

    /** A game outside any contest. */
    public static StartTyping alone(String player, Exercise exercise) {
        return new StartTyping(GameKind.TYPING.newId(), player, exercise, null, null);
    }
}
