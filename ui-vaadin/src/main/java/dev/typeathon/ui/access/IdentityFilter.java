package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.Sha256;
import dev.typeathon.ui.api.PageHeader;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds out who is calling, from a bearer token or from the cookies. A new visitor to a page becomes a guest. */
final class IdentityFilter extends OncePerRequestFilter {
    private static final String BEARER = "Bearer ";

    private final Accounts accounts;
    private final Secrets secrets;
    private final Cookies cookies;
    private final Problems problems;

    IdentityFilter(Accounts accounts, Secrets secrets, Cookies cookies, Problems problems) {
        this.accounts = accounts;
        this.secrets = secrets;
        this.cookies = cookies;
        this.problems = problems;
    }

    static boolean hasToken(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length());
    }

    /** A script whose token has ended may still send it along when it asks for a new one. Logging out needs no store. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getServletPath().equals("/api/tokens")
                || request.getServletPath().equals("/api/logout");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            request.setAttribute(Caller.ATTRIBUTE, hasToken(request) ? byToken(request) : byCookie(request, response));
        } catch (RuntimeException e) {
            problems.write(Problems.refusalIn(e).orElseThrow(() -> e), request, response);
            return;
        }
        chain.doFilter(request, response);
    }

    private Caller byToken(HttpServletRequest request) {
        String token = request.getHeader(HttpHeaders.AUTHORIZATION)
                .substring(BEARER.length())
                .strip();
        if (Secrets.same(secrets.operatorToken(), token)) {
            return Caller.OPERATOR;
        }
        Account account = accounts.withToken(Sha256.hex(token))
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNAUTHENTICATED, "This token is not valid. Get a new one from /api/tokens."));
        if (account.suspended()) {
            throw Refusal.forbidden("This account is suspended.");
        }
        return Caller.withToken(account);
    }

    private Caller byCookie(HttpServletRequest request, HttpServletResponse response) {
        boolean page = opensPage(request);
        if (page && request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken token) {
            // Asking for the token is what sets its cookie.
            token.getToken();
        }
        Optional<Account> login = cookies.player(request, response);
        Caller caller;
        if (login.isPresent() && !login.get().suspended()) {
            caller = Caller.player(login.get());
            if (page) {
                cookies.rememberDevice(login.get(), request, response);
            }
        } else if (login.isPresent()) {
            caller = visitor(page, request, response).after(LoginChange.SUSPENDED);
        } else {
            caller = withoutLogin(page, request, response);
        }
        PageHeader.personIn(request)
                .flatMap(person -> LoginChange.since(person, caller))
                .ifPresent(change -> tell(change, request, response));
        return caller;
    }

    /** A login cookie that has ended is deleted by the page that says so. */
    private Caller withoutLogin(boolean page, HttpServletRequest request, HttpServletResponse response) {
        if (page && Cookies.has(Cookies.LOGGED_OUT, request)) {
            cookies.logOut(request, response);
        } else if (loadsDocument(request) && Cookies.has(Cookies.PLAYER, request)) {
            Cookies.delete(request, response, Cookies.PLAYER);
            return visitor(page, request, response).after(LoginChange.ENDED);
        }
        return visitor(page, request, response);
    }

    private Caller visitor(boolean page, HttpServletRequest request, HttpServletResponse response) {
        return cookies.guest(request)
                .map(guest -> Caller.guest(guest).preferring(Cookies.preferencesOf(guest, request)))
                .orElseGet(() -> page ? Caller.guest(cookies.newGuest(request, response)) : Caller.NOBODY);
    }

    /** Such a page may go on reading, as a projector must, but does nothing in someone else's name. */
    private static void tell(LoginChange change, HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(LoginChange.HEADER, change.label());
        if (CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request)) {
            throw change.refusal();
        }
    }

    private static boolean loadsDocument(HttpServletRequest request) {
        return !request.getRequestURI().startsWith("/api/")
                && Objects.toString(request.getHeader(HttpHeaders.ACCEPT)).contains("text/html");
    }

    /** Vaadin's own requests count, so that a page whose login has ended goes on as a guest's. */
    private static boolean opensPage(HttpServletRequest request) {
        return loadsDocument(request)
                || (!request.getRequestURI().startsWith("/api/")
                        && Objects.toString(request.getQueryString()).startsWith("v-r="));
    }
}
