package dev.typeathon.command.players;

import dev.typeathon.command.CombiningMarks;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.Sha256;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a password may be, and how it is stored and checked. */
public final class PasswordPolicy {
    static final String ONE_TIME = "{one-time}";

    /** The one-time password of a teacher, who has seen it and may have kept it. */
    static final String FROM_TEACHER = ONE_TIME + "{teacher}";

    private static final int SHORTEST = 8;
    private static final int LONGEST = 256;
    /** None that looks like another on paper. */
    private static final String LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

    /** A password that an organiser hands out, and that serves only to choose another. */
    public record OneTime(String password, String hash) {

        /** Without the secret. */
        @Override
        public String toString() {
            return "OneTime";
        }
    }

    private final PasswordHasher hasher;
    private final RandomGenerator random;

    public PasswordPolicy(PasswordHasher hasher, RandomGenerator random) {
        this.hasher = hasher;
        this.random = random;
    }

    /** @throws Refusal if it is too short or too long */
    public String hash(@Nullable String password) {
        if (password == null || password.length() < SHORTEST || password.length() > LONGEST) {
            throw new Refusal("A password has %d to %d characters.".formatted(SHORTEST, LONGEST));
        }
        return hasher.hash(digest(password));
    }

    public OneTime oneTime() {
        return oneTime(ONE_TIME);
    }

    /** A teacher's no longer serves once its account has become a teacher's or an organiser's. */
    public OneTime oneTimeFrom(Staff staff) {
        return oneTime(staff.organiser() ? ONE_TIME : FROM_TEACHER);
    }

    private OneTime oneTime(String mark) {
        String password = Stream.generate(this::fourLetters).limit(3).collect(Collectors.joining("-"));
        return new OneTime(password, mark + hasher.hashQuickly(password));
    }

    boolean opens(Account account, @Nullable String password) {
        if (password == null || !account.hasPassword()) {
            return false;
        }
        return account.hasOneTimePassword()
                ? hasher.matches(
                        password.strip().toLowerCase(Locale.ROOT),
                        account.passwordHash()
                                .substring((account.hasTeachersSlip() ? FROM_TEACHER : ONE_TIME).length()))
                : hasher.matches(digest(password), account.passwordHash());
    }

    private String fourLetters() {
        return random.ints(4, 0, LETTERS.length())
                .mapToObj(index -> LETTERS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    /** A passphrase can be longer than what the hasher reads. */
    private static String digest(String password) {
        return Sha256.hex(CombiningMarks.composed(password, LONGEST));
    }
}
