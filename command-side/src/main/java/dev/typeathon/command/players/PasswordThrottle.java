package dev.typeathon.command.players;

import dev.typeathon.command.Refusal;
import java.util.function.BooleanSupplier;

/** Limits how often an account's password may be guessed. */
@FunctionalInterface
public interface PasswordThrottle {
    /** @throws Refusal without asking {@code right}, if there have been too many wrong tries */
    boolean tryPassword(Account account, BooleanSupplier right);
}
