package dev.typeathon.ui.players;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.PasswordPolicy;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** @deprecated Use {@link PasswordPolicy}. */
@Deprecated
public final class Passwords {
    private static final PasswordPolicy POLICY = new PasswordPolicy(new BcryptHasher(), new SecureRandom());

    /** A password that an organiser hands out, and that serves only to choose another. */
    public record OneTime(String password, String hash) {

        /** Without the secret. */
        @Override
        public String toString() {
            return "OneTime";
        }
    }

    private Passwords() {}

    public static String hash(@Nullable String password) {
        return POLICY.hash(password);
    }

    public static OneTime oneTime() {
        PasswordPolicy.OneTime fresh = POLICY.oneTime();
        return new OneTime(fresh.password(), fresh.hash());
    }

    public static boolean isOneTime(Account account) {
        return account.hasOneTimePassword();
    }
}
