package dev.typeathon.ui.access;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetails;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.web.authentication.rememberme.TokenBasedRememberMeServices;

/** Spring Security's signed remember-me cookie, in two kinds. It writes its own kind, and reads either. */
final class LoginCookie extends TokenBasedRememberMeServices {
    private static final Duration LASTING = Duration.ofDays(30);
    /** Some browsers never end their session, so the signature ends too. */
    private static final Duration LONGEST_SESSION = Duration.ofDays(1);
    /** A browser does not send a cookie's lifetime back, so the value tells it. */
    private static final String SESSION_MARK = ".session";

    private final Accounts accounts;

    /** @param lasting whether the cookie outlives the browser's session */
    LoginCookie(Accounts accounts, Secrets secrets, boolean lasting) {
        super(secrets.signingKey(), id -> user(accounts, id));
        this.accounts = accounts;
        setCookieName(Cookies.PLAYER);
        setTokenValiditySeconds((int) (lasting ? LASTING : LONGEST_SESSION).toSeconds());
        setCookieCustomizer(cookie -> {
            cookie.setAttribute("SameSite", "Lax");
            if (!lasting) {
                cookie.setMaxAge(-1);
                cookie.setValue(cookie.getValue() + SESSION_MARK);
            }
        });
    }

    private static UserDetails user(Accounts accounts, String id) {
        Account account = accounts.withId(id).orElseThrow(() -> new UsernameNotFoundException(id));
        return User.withUsername(id).password(signedPassword(account)).build();
    }

    /** The signature covers the password's hash, so a new password logs every other browser out. */
    private static String signedPassword(Account account) {
        return "hash " + account.passwordHash();
    }

    void write(Account account, HttpServletRequest request, HttpServletResponse response) {
        onLoginSuccess(
                request,
                response,
                UsernamePasswordAuthenticationToken.unauthenticated(account.id(), signedPassword(account)));
    }

    Optional<Account> read(HttpServletRequest request, HttpServletResponse response) {
        return Optional.ofNullable(autoLogin(request, response)).flatMap(login -> accounts.withId(login.getName()));
    }

    boolean isLasting(HttpServletRequest request) {
        String value = super.extractRememberMeCookie(request);
        return value != null && !value.endsWith(SESSION_MARK);
    }

    @Override
    protected @Nullable String extractRememberMeCookie(HttpServletRequest request) {
        String value = super.extractRememberMeCookie(request);
        return value == null ? null : value.replace(SESSION_MARK, "");
    }

    /** Otherwise the late reply to a poll with the old cookie would delete the one that a new password has just set. */
    @Override
    protected void cancelCookie(HttpServletRequest request, HttpServletResponse response) {}
}
