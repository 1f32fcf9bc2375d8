package dev.typeathon.command.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.PlayerCommand.ChangePassword;
import dev.typeathon.command.players.PlayerCommand.ClaimGuest;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.players.Preferences;
import java.util.HexFormat;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Logging in, for pages and scripts alike, and changing one's own password. */
public final class Authentication {
    private static final int TOKEN_BYTES = 24;

    private final Commands commands;
    private final Accounts accounts;
    private final PasswordPolicy passwords;
    private final PasswordThrottle throttle;
    private final RandomGenerator random;

    public Authentication(
            Commands commands,
            Accounts accounts,
            PasswordPolicy passwords,
            PasswordThrottle throttle,
            RandomGenerator random) {
        this.commands = commands;
        this.accounts = accounts;
        this.passwords = passwords;
        this.throttle = throttle;
        this.random = random;
    }

    /** @param ownPassword asked only after a one-time password, which it replaces; it may throw a refusal */
    public Account logIn(@Nullable String name, @Nullable String password, Supplier<String> ownPassword) {
        Account account = check(name, password);
        return account.hasOneTimePassword() ? replacePassword(account, ownPassword.get()) : account;
    }

    /** Logs in, and gives a token that lasts as long as the password. Only its hash is stored. */
    public String issueToken(@Nullable String name, @Nullable String password, Supplier<String> ownPassword) {
        Account account = logIn(name, password, ownPassword);
        var bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        String token = HexFormat.of().formatHex(bytes);
        accounts.addToken(account, Sha256.hex(token));
        return token;
    }

    /** @param current not looked at if the account has no password yet */
    public Account changePassword(Account account, String current, String wanted) {
        if (account.hasPassword()) {
            confirm(account, current);
        }
        return replacePassword(account, wanted);
    }

    /** For someone who is logged in already. It counts as a try like any other. */
    void confirm(Account account, String password) {
        if (!opens(account, password)) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "The password is wrong.");
        }
    }

    /** Gives an account the games that its browser played before the login. */
    public void claimGames(Account account, String guest) {
        try {
            commands.send(new ClaimGuest(account.id(), guest));
        } catch (Refusal refusal) {
            // Games that another account has claimed stay there, and are no reason to keep this one out.
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
        }
    }

    /** Gives an account a guest's games, and the guest's settings if they have changed any. */
    public void claimVisit(Account account, String guest, Preferences chosen) {
        claimGames(account, guest);
        if (!chosen.equals(Preferences.DEFAULT)) {
            commands.send(new ChangePreferences(account.id(), PreferenceChange.to(chosen)));
        }
    }

    Account check(@Nullable String name, @Nullable String password) {
        Account account = accounts.named(Objects.requireNonNullElse(name, ""))
                .filter(found -> opens(found, password))
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNAUTHENTICATED, "The name or the password is wrong."));
        if (account.suspended()) {
            throw Refusal.forbidden("This account is suspended. Ask an organiser.");
        }
        if (account.isStaff() && account.hasTeachersSlip()) {
            throw Refusal.forbidden(
                    "A teacher's slip does not open the account of a teacher or an organiser. Ask an organiser for a new one.");
        }
        return account;
    }

    private boolean opens(Account account, @Nullable String password) {
        return throttle.tryPassword(account, () -> passwords.opens(account, password));
    }

    private Account replacePassword(Account account, String wanted) {
        if (account.hasOneTimePassword() && passwords.opens(account, wanted)) {
            throw new Refusal("Others may have seen the one-time password. Choose a different one.");
        }
        String hash = passwords.hash(wanted);
        commands.send(new ChangePassword(account.id(), account.passwordHash(), hash));
        return account.withPasswordHash(hash);
    }
}
