package dev.typeathon.command.trivia;

import dev.typeathon.command.Refusal;

/** What may be bet, alone or in a room. */
public final class Bets {

    /** It is also what a player who makes no bet has at stake. */
    public static final long SMALLEST = 1;

    private Bets() {}

    public static void mustBeWithin(long balance, long amount) {
        if (amount < SMALLEST || amount > balance) {
            throw new Refusal("Bet between %d and %d.".formatted(SMALLEST, balance));
        }
    }
}
