package dev.typeathon.ui.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.players.Account;
import jakarta.servlet.http.Cookie;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class DeviceCookieTest {
    private final DeviceCookie device = new DeviceCookie(new Secrets("key", "token"));
    private final MockHttpServletRequest browser = new MockHttpServletRequest();

    @Test
    void aBrowserIsKnownToEachAccountThatHasLoggedInThere() {
        logIn(1);
        logIn(2);

        assertThat(device.knownTo(account(1), browser)).isPresent().isEqualTo(device.knownTo(account(2), browser));
        assertThat(device.knownTo(account(3), browser)).isEmpty();
        assertThat(new DeviceCookie(new Secrets("other", "token")).knownTo(account(1), browser))
                .isEmpty();
    }

    @Test
    void theAccountThatHasStayedAwayLongestMakesRoom() {
        IntStream.range(0, DeviceCookie.MOST_ACCOUNTS).forEach(this::logIn);
        logIn(0);
        logIn(1_000);

        assertThat(device.knownTo(account(0), browser)).isPresent();
        assertThat(device.knownTo(account(1), browser)).isEmpty();
        assertThat(browser.getHeader("Cookie")).hasSizeLessThan(700);
    }

    @Test
    void aDamagedCookieProvesNothingAndIsReplaced() {
        browser.setCookies(new Cookie(DeviceCookie.NAME, "..x"));
        assertThat(device.knownTo(account(1), browser)).isEmpty();

        logIn(1);

        assertThat(device.knownTo(account(1), browser)).isPresent();
    }

    private void logIn(int player) {
        var reply = new MockHttpServletResponse();
        device.add(account(player), browser, reply);
        browser.setCookies(reply.getCookies());
    }

    private static Account account(int player) {
        return new Account("p-" + player, "ada", "", "hash", false, false, Set.of());
    }
}
