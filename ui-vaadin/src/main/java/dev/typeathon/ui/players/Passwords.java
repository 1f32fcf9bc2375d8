package dev.typeathon.ui.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.events.Sha256;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Spring Security's bcrypt, over a digest, because bcrypt reads only the first 72 bytes of a passphrase. */
public final class Passwords {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 256;
    private static final PasswordEncoder ENCODER = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    private static final String ONE_TIME = "{one-time}";
    /** These are random, so they need little stretching, and a class of 200 gets its sheet at once. */
    private static final PasswordEncoder ONE_TIME_ENCODER = new BCryptPasswordEncoder(4);
    /** None that looks like another on paper. */
    private static final String LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final SecureRandom RANDOM = new SecureRandom();

    /** A password that an organiser hands out, and that serves only to choose another. */
    public record OneTime(String password, String hash) {}

    private Passwords() {}

    public static String hash(@Nullable String password) {
        if (password == null || password.length() < SHORTEST || password.length() > LONGEST) {
            throw new Refusal("A password has %d to %d characters.".formatted(SHORTEST, LONGEST));
        }
        return ENCODER.encode(digest(password));
    }

    public static OneTime oneTime() {
        String password = Stream.generate(Passwords::fourLetters).limit(3).collect(Collectors.joining("-"));
        return new OneTime(password, ONE_TIME + ONE_TIME_ENCODER.encode(password));
    }

    public static boolean isOneTime(Account account) {
        return account.passwordHash().startsWith(ONE_TIME);
    }

    static boolean opens(Account account, @Nullable String password) {
        if (password == null || account.passwordHash().isEmpty()) {
            return false;
        }
        return isOneTime(account)
                ? ONE_TIME_ENCODER.matches(
                        password.strip().toLowerCase(Locale.ROOT),
                        account.passwordHash().substring(ONE_TIME.length()))
                : ENCODER.matches(digest(password), account.passwordHash());
    }

    private static String fourLetters() {
        return RANDOM.ints(4, 0, LETTERS.length())
                .mapToObj(index -> LETTERS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    private static String digest(String password) {
        return Sha256.hex(Normalizer.normalize(password, Normalizer.Form.NFC));
    }
}
