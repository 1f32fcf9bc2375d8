package dev.typeathon.ui.access;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.players.Preferences;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** The signed cookies by which a browser is known. The server keeps nothing of them, so they outlive a restart. */
@Component
public final class Cookies {
    static final String PLAYER = "typeathon-player";
    static final String GUEST = "typeathon-guest";
    private static final String SETTINGS = "typeathon-settings";
    /** A page cannot delete the others. It sets this one, so that logging out holds while the server is out of reach. */
    static final String LOGGED_OUT = "typeathon-logged-out";

    private final Secrets secrets;
    private final Throttles throttles;
    private final LoginCookie lastingLogin;
    private final LoginCookie sessionLogin;
    private final DeviceCookie device;

    Cookies(Accounts accounts, Secrets secrets, Throttles throttles) {
        this.throttles = throttles;
        this.secrets = secrets;
        lastingLogin = new LoginCookie(accounts, secrets, true);
        sessionLogin = new LoginCookie(accounts, secrets, false);
        device = new DeviceCookie(secrets);
    }

    /** Also a suspended one, whose cookie works again once they are reinstated. */
    Optional<Account> player(HttpServletRequest request, HttpServletResponse response) {
        return has(LOGGED_OUT, request) ? Optional.empty() : lastingLogin.read(request, response);
    }

    /** A login that outlives the browser's session. */
    public void logIn(Account account, HttpServletRequest request, HttpServletResponse response) {
        logIn(account, true, request, response);
    }

    /**
     * @param account as it was when its password was checked, so that a reset since then ends this login too
     * @param lasting whether the login outlives the browser's session
     */
    public void logIn(Account account, boolean lasting, HttpServletRequest request, HttpServletResponse response) {
        (lasting ? lastingLogin : sessionLogin).write(account, request, response);
        device.add(account, request, response);
        delete(request, response, GUEST, SETTINGS, LOGGED_OUT);
    }

    /** After a new password: the same kind of login as the browser has. */
    public void renewLogin(Account account, HttpServletRequest request, HttpServletResponse response) {
        logIn(account, lastingLogin.isLasting(request), request, response);
    }

    public void logOut(HttpServletRequest request, HttpServletResponse response) {
        delete(request, response, PLAYER, GUEST, SETTINGS, LOGGED_OUT);
    }

    /** A login from a release that had no device cookie gets one too. */
    void rememberDevice(Account account, HttpServletRequest request, HttpServletResponse response) {
        if (device.knownTo(account, request).isEmpty()) {
            device.add(account, request, response);
        }
    }

    public Optional<String> guest(HttpServletRequest request) {
        Cookie cookie = has(LOGGED_OUT, request) ? null : WebUtils.getCookie(request, GUEST);
        String[] parts = cookie == null ? new String[0] : cookie.getValue().split("\\.");
        return parts.length == 2 && Secrets.same(secrets.sign(parts[0]), parts[1])
                ? Optional.of(parts[0])
                : Optional.empty();
    }

    /** The cookie ends with the browser's session, so that the next person at a shared machine starts afresh. */
    String newGuest(HttpServletRequest request, HttpServletResponse response) {
        throttles.guestFrom(request.getRemoteAddr());
        String id = StreamIds.random(StreamIds.GUEST);
        response.addCookie(cookie(GUEST, id + "." + secrets.sign(id), request));
        return id;
    }

    /** The cookie names its guest, so that it ends with their visit. It grants nothing, and so needs no signature. */
    public void keepPreferences(
            String guest, Preferences preferences, HttpServletRequest request, HttpServletResponse response) {
        response.addCookie(cookie(SETTINGS, guest + "." + preferences.packed(), request));
    }

    static Preferences preferencesOf(String guest, HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, SETTINGS))
                .map(Cookie::getValue)
                .filter(value -> value.startsWith(guest + "."))
                .flatMap(value -> Preferences.unpack(value.substring(guest.length() + 1)))
                .orElse(Preferences.DEFAULT);
    }

    static boolean has(String name, HttpServletRequest request) {
        return WebUtils.getCookie(request, name) != null;
    }

    /** Only those that were sent: another site's form sends none, and so can log nobody out. */
    static void delete(HttpServletRequest request, HttpServletResponse response, String... names) {
        for (String name : names) {
            if (has(name, request)) {
                Cookie gone = cookie(name, "", request);
                gone.setMaxAge(0);
                response.addCookie(gone);
            }
        }
    }

    static Cookie cookie(String name, String value, HttpServletRequest request) {
        var cookie = new Cookie(name, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }
}
