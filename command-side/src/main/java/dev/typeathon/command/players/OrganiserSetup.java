package dev.typeathon.command.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerCommand.SetOrganiser;
import dev.typeathon.events.StreamIds;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;

/** Makes an organiser while there is none, of whoever brings the setup code. A code works once. */
public final class OrganiserSetup {
    private final Commands commands;
    private final Accounts accounts;
    private final Authentication authentication;
    private final PasswordPolicy passwords;
    private final SetupCode code;

    public OrganiserSetup(
            Commands commands,
            Accounts accounts,
            Authentication authentication,
            PasswordPolicy passwords,
            SetupCode code) {
        this.commands = commands;
        this.accounts = accounts;
        this.authentication = authentication;
        this.passwords = passwords;
        this.code = code;
    }

    /** Nothing while there is an organiser. */
    public synchronized Optional<String> code() {
        return accounts.anyOrganiser() ? Optional.empty() : Optional.of(code.current());
    }

    public void mustAccept(String given) {
        // The comparison's time does not tell how much of a guess was right.
        if (code().filter(right -> MessageDigest.isEqual(bytes(right), bytes(given)))
                .isEmpty()) {
            throw Refusal.forbidden("This link has been used, or is from before the server last started.");
        }
    }

    /** Promotes the account that has this name and password. If the name is free, it makes one in the same commit. */
    public synchronized Account appoint(String given, String name, String password) {
        mustAccept(given);
        String id;
        if (accounts.named(name).isPresent()) {
            id = authentication.check(name, password).id();
            commands.send(new SetOrganiser(id, true));
        } else {
            id = StreamIds.random(StreamIds.PLAYER);
            commands.sendTogether(List.of(
                    new Register(id, new PlayerName(name), passwords.hash(password)), new SetOrganiser(id, true)));
        }
        code.renew();
        return accounts.withId(id).orElseThrow();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
