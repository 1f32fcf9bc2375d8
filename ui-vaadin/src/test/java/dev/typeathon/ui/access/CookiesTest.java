package dev.typeathon.ui.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class CookiesTest {
    private final Account checked = new Account("p-1", "ada", "", "first", false, false, Set.of());
    private Account stored = checked;
    private final Accounts accounts = (Accounts) Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Accounts.class},
            (proxy, method, values) -> Optional.of(stored));
    private final Cookies cookies = new Cookies(accounts, new Secrets("key", "token"), new Throttles());

    private Optional<Account> logInAndReturn() {
        var reply = new MockHttpServletResponse();
        cookies.logIn(checked, new MockHttpServletRequest(), reply);
        var next = new MockHttpServletRequest();
        next.setCookies(reply.getCookie(Cookies.PLAYER));
        return cookies.player(next, new MockHttpServletResponse());
    }

    @Test
    void aLoginIsKnownAtTheNextRequest() {
        assertThat(logInAndReturn()).contains(checked);
    }

    @Test
    void aResetWhileThePasswordWasBeingCheckedEndsThatLogin() {
        stored = checked.withPasswordHash("reset");

        assertThat(logInAndReturn()).isEmpty();
    }
}
