package dev.typeathon.ui.access;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.StreamIds;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetails;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.web.authentication.rememberme.TokenBasedRememberMeServices;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** The signed cookies by which a browser is known. The server keeps nothing of them, so they outlive a restart. */
@Component
public final class Cookies {
    static final String PLAYER = "typeathon-player";
    static final String GUEST = "typeathon-guest";
    private static final Duration LOGIN_LASTS = Duration.ofDays(30);

    private final Accounts accounts;
    private final Secrets secrets;
    private final Throttles throttles;
    private final TokenBasedRememberMeServices logins;

    Cookies(Accounts accounts, Secrets secrets, Throttles throttles) {
        this.throttles = throttles;
        this.accounts = accounts;
        this.secrets = secrets;
        logins = new TokenBasedRememberMeServices(secrets.signingKey(), this::user);
        logins.setCookieName(PLAYER);
        logins.setTokenValiditySeconds((int) LOGIN_LASTS.toSeconds());
        logins.setCookieCustomizer(cookie -> cookie.setAttribute("SameSite", "Lax"));
    }

    private UserDetails user(String id) {
        Account account = accounts.withId(id).orElseThrow(() -> new UsernameNotFoundException(id));
        return User.withUsername(id)
                .password(signedPassword(account))
                .disabled(account.suspended())
                .build();
    }

    /** The signature covers the password's hash, so a new password logs every other browser out. */
    private static String signedPassword(Account account) {
        return "hash " + account.passwordHash();
    }

    Optional<Account> player(HttpServletRequest request, HttpServletResponse response) {
        return Optional.ofNullable(logins.autoLogin(request, response))
                .flatMap(login -> accounts.withId(login.getName()));
    }

    /** @param account as it was when its password was checked, so that a reset since then ends this login too */
    public void logIn(Account account, HttpServletRequest request, HttpServletResponse response) {
        logins.onLoginSuccess(
                request,
                response,
                UsernamePasswordAuthenticationToken.unauthenticated(account.id(), signedPassword(account)));
        forgetGuest(request, response);
    }

    public void logOut(HttpServletRequest request, HttpServletResponse response) {
        logins.logout(request, response, null);
        forgetGuest(request, response);
    }

    public Optional<String> guest(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, GUEST);
        String[] parts = cookie == null ? new String[0] : cookie.getValue().split("\\.");
        return parts.length == 2 && Secrets.same(secrets.sign(parts[0]), parts[1])
                ? Optional.of(parts[0])
                : Optional.empty();
    }

    /** The cookie ends with the browser's session, so that the next person at a shared machine starts afresh. */
    String newGuest(HttpServletRequest request, HttpServletResponse response) {
        throttles.guestFrom(request.getRemoteAddr());
        String id = StreamIds.random(StreamIds.GUEST);
        response.addCookie(guestCookie(request, id + "." + secrets.sign(id)));
        return id;
    }

    private static void forgetGuest(HttpServletRequest request, HttpServletResponse response) {
        Cookie gone = guestCookie(request, "");
        gone.setMaxAge(0);
        response.addCookie(gone);
    }

    private static Cookie guestCookie(HttpServletRequest request, String value) {
        var cookie = new Cookie(GUEST, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }
}
