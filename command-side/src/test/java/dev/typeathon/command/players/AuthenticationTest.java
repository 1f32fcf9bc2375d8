package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.Sha256;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AuthenticationTest {
    private static final String PASSWORD = "correct horse";

    private final MemoryAccounts accounts = new MemoryAccounts();
    private final Authentication authentication = accounts.authentication;
    private final Account ada = accounts.registration.register("Ada", PASSWORD);

    @Test
    void anUnknownNameAndAWrongPasswordAreToldTheSame() {
        assertThatThrownBy(() -> authentication.logIn("Bo", PASSWORD, this::notAsked))
                .hasMessage("The name or the password is wrong.");
        assertThatThrownBy(() -> authentication.logIn("Ada", "wrong horse", this::notAsked))
                .hasMessage("The name or the password is wrong.");
    }

    @Test
    void aThrottledAccountIsNotOpenedByItsRightPassword() {
        PasswordThrottle spent = (account, right) -> {
            throw new Refusal(Refusal.Kind.TOO_OFTEN, "Wait.");
        };
        var throttled = new Authentication(accounts.commands, accounts, accounts.passwords, spent, new Random(1));

        assertThatThrownBy(() -> throttled.logIn("Ada", PASSWORD, this::notAsked))
                .hasMessage("Wait.");
        assertThatThrownBy(() -> new AccountDeletion(throttled, accounts.administration).delete(ada, PASSWORD))
                .hasMessage("Wait.");
    }

    @Test
    void aSuspendedPlayerCannotLogIn() {
        accounts.administration.setSuspended(ada, true);

        assertThatThrownBy(() -> authentication.logIn("Ada", PASSWORD, this::notAsked))
                .hasMessageContaining("suspended");
    }

    @Test
    void aOneTimePasswordServesOnlyToChooseAnother() {
        String once = accounts.administration.resetPassword(ada).password();

        assertThatThrownBy(() -> authentication.logIn("Ada", once, () -> once)).hasMessageContaining("different one");
        Account loggedIn = authentication.logIn("Ada", " " + once.toUpperCase(Locale.ROOT), () -> "battery staple");

        assertThat(loggedIn.hasOneTimePassword()).isFalse();
        assertThat(accounts.opens("Ada", once)).isFalse();
        assertThat(accounts.opens("Ada", "battery staple")).isTrue();
    }

    @Test
    void aTokenIsStoredOnlyAsItsHash() {
        String token = authentication.issueToken("ADA", PASSWORD, this::notAsked);

        assertThat(token).matches("[0-9a-f]{48}");
        assertThat(accounts.withToken(Sha256.hex(token))).contains(ada);
        assertThat(accounts.withToken(token)).isEmpty();
    }

    @Test
    void changingAPasswordNeedsTheCurrentOne() {
        assertThatThrownBy(() -> authentication.changePassword(ada, "wrong horse", "battery staple"))
                .hasMessageContaining("wrong");

        authentication.changePassword(ada, PASSWORD, "battery staple");

        assertThat(accounts.opens("Ada", "battery staple")).isTrue();
    }

    @Test
    void aNicknameCannotLogInUntilItHasChosenAPassword() {
        Account nickname = accounts.registration.create(new PlayerName("Zoë"), "");
        assertThatThrownBy(() -> authentication.logIn("Zoë", "", this::notAsked))
                .hasMessageContaining("wrong");

        authentication.changePassword(nickname, "", "battery staple");

        assertThat(authentication.logIn("Zoë", "battery staple", this::notAsked).id())
                .isEqualTo(nickname.id());
    }

    @Test
    void aGuestsGamesStayWithTheFirstToClaimThem() {
        authentication.claimGames(ada, "g-1");
        authentication.claimGames(accounts.registration.register("Bo", PASSWORD), "g-1");

        assertThat(accounts.withGuest("g-1")).map(Account::name).contains("Ada");
    }

    private String notAsked() {
        throw new AssertionError("Only a one-time password is replaced.");
    }
}
