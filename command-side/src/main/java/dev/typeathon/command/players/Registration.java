package dev.typeathon.command.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.events.StreamIds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** People make their own accounts. */
public final class Registration {
    private final Commands commands;
    private final Accounts accounts;
    private final PasswordPolicy passwords;
    private final boolean closed;

    /** @param closed whether only organisers make accounts on this site */
    public Registration(Commands commands, Accounts accounts, PasswordPolicy passwords, boolean closed) {
        this.commands = commands;
        this.accounts = accounts;
        this.passwords = passwords;
        this.closed = closed;
    }

    public Account register(@Nullable String name, @Nullable String password) {
        if (closed) {
            throw Refusal.forbidden("Registration is closed. Ask an organiser for an account.");
        }
        return create(new PlayerName(Objects.requireNonNullElse(name, "")), passwords.hash(password));
    }

    /** Makes an account even where registration is closed. */
    public Account create(PlayerName name, String passwordHash) {
        String id = StreamIds.random(StreamIds.PLAYER);
        commands.send(new Register(id, name, passwordHash));
        return accounts.withId(id).orElseThrow();
    }
}
