package dev.typeathon.ui.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.events.Sha256;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Spring Security's bcrypt, over a digest, because bcrypt reads only the first 72 bytes of a passphrase. */
public final class Passwords {
    private static final int SHORTEST = 8;
    static final int LONGEST = 256;
    private static final PasswordEncoder ENCODER = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    private Passwords() {}

    public static String hash(@Nullable String password) {
        if (password == null || password.length() < SHORTEST || password.length() > LONGEST) {
            throw new Refusal("A password has %d to %d characters.".formatted(SHORTEST, LONGEST));
        }
        return ENCODER.encode(digest(password));
    }

    public static boolean opens(Account account, @Nullable String password) {
        return password != null
                && !account.passwordHash().isEmpty()
                && ENCODER.matches(digest(password), account.passwordHash());
    }

    private static String digest(String password) {
        return Sha256.hex(Normalizer.normalize(password, Normalizer.Form.NFC));
    }
}
