package dev.typeathon.command.trivia;

import dev.typeathon.command.Refusal;
import java.math.BigDecimal;

/** What may be bet, alone or in a room. */
public final class Bets {

    /** It is also what a player who makes no bet has at stake. */
    public static final long SMALLEST = 1;

    private Bets() {}

    /** Refuses a fraction. Cut to a whole number, 1.5 would become a bet of 1, and stand. */
    public static long wholeChips(BigDecimal amount) {
        try {
            return amount.longValueExact();
        } catch (ArithmeticException e) {
            throw new Refusal("Bet a whole number of chips, from 1 up to your balance.");
        }
    }

    public static void mustBeWithin(long balance, long amount) {
        if (amount < SMALLEST || amount > balance) {
            throw new Refusal("Bet between %d and %d.".formatted(SMALLEST, balance));
        }
    }
}
