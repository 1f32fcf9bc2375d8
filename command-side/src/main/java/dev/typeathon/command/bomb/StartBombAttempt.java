package dev.typeathon.command.bomb;

import dev.typeathon.command.Command;
import dev.typeathon.events.bomb.Deck;
import java.time.Duration;
import java.time.Instant;

/**
 * Gives a player their game in a bomb round. An id can be started once, so a derived id makes the attempt single-use.
 *
 * @param signal the start of the round, from which the keys' times and the server's count run
 */
public record StartBombAttempt(
        @Override String stream, String player, String pack, Deck deck, String contest, Instant signal)
        implements Command<Void> {
    /** Bombs fall ever faster, so no city stands longer than this. */
    public static final Duration LONGEST_GAME = Duration.ofMillis(Difficulty.longestGameMillis());
}
