package dev.typeathon.ui.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Authentication;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Accounts and tokens, for scripts. */
@RestController
@OpenTo(Audience.DOOR)
class SignUpRoutes {
    record Credentials(@Nullable String name, @Nullable String password) {

        /** Without the secret. */
        @Override
        public String toString() {
            return "Credentials of " + name;
        }
    }

    /** @param newPassword needed with a one-time password, which it replaces */
    record Login(
            @Nullable String name,
            @Nullable String password,
            @Nullable String newPassword) {

        String ownPassword() {
            if (newPassword == null) {
                throw Refusal.forbidden("That password works once. Send \"newPassword\" with it.");
            }
            return newPassword;
        }

        /** Without the secret. */
        @Override
        public String toString() {
            return "Login of " + name;
        }
    }

    record NewPlayer(String id, String name) {}

    record NewToken(String token) {

        /** Without the secret. */
        @Override
        public String toString() {
            return "NewToken";
        }
    }

    private final Door door;
    private final Authentication authentication;

    SignUpRoutes(Door door, Authentication authentication) {
        this.door = door;
        this.authentication = authentication;
    }

    @PostMapping("/api/players")
    @ResponseStatus(HttpStatus.CREATED)
    NewPlayer register(@RequestBody Credentials given) {
        Account account = door.register(given.name(), given.password());
        return new NewPlayer(account.id(), account.name());
    }

    @PostMapping("/api/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    NewToken token(@RequestBody Login given) {
        return new NewToken(authentication.issueToken(given.name(), given.password(), given::ownPassword));
    }
}
