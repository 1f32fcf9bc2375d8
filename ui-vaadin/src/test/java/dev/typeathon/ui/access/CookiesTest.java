package dev.typeathon.ui.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.Sha256;
import jakarta.servlet.http.Cookie;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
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
    void aCookieOfTheLastReleaseIsALoginThatLasts() {
        String signed = "p-1:4102444800000:SHA256:" + Sha256.hex("p-1:4102444800000:hash first:key");
        var request = new MockHttpServletRequest();
        request.setCookies(new Cookie(
                Cookies.PLAYER,
                Base64.getEncoder().withoutPadding().encodeToString(signed.getBytes(StandardCharsets.UTF_8))));
        var reply = new MockHttpServletResponse();

        assertThat(cookies.player(request, reply)).contains(checked);
        cookies.renewLogin(checked, request, reply);
        assertThat(reply.getCookies())
                .filteredOn(cookie -> cookie.getName().equals(Cookies.PLAYER))
                .singleElement()
                .matches(cookie -> cookie.getMaxAge() > 0);
    }

    @Test
    void aRequestWithoutCookiesLogsNobodyOut() {
        var reply = new MockHttpServletResponse();

        cookies.logOut(new MockHttpServletRequest(), reply);

        assertThat(reply.getCookies()).isEmpty();
    }

    @Test
    void aResetWhileThePasswordWasBeingCheckedEndsThatLogin() {
        stored = checked.withPasswordHash("reset");

        assertThat(logInAndReturn()).isEmpty();
    }
}
