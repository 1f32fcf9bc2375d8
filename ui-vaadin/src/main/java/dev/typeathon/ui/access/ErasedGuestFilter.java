package dev.typeathon.ui.access;

import dev.typeathon.command.players.Guests;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * A browser may keep its guest's cookie after that guest was erased, and could then play nothing. It becomes a new guest
 * when it opens a page or starts a game. As a bean, this runs after the security filters, which name the caller.
 */
@Component
final class ErasedGuestFilter extends OncePerRequestFilter {
    private final Guests guests;
    private final Cookies cookies;
    private final Problems problems;

    ErasedGuestFilter(Guests guests, Cookies cookies, Problems problems) {
        this.guests = guests;
        this.cookies = cookies;
        this.problems = problems;
    }

    /** Keys and polls are most of all requests, and are spared the query. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        boolean opensPage =
                Objects.toString(request.getHeader(HttpHeaders.ACCEPT)).contains("text/html");
        return !opensPage && !request.getServletPath().endsWith("-games");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Caller caller = Caller.of(request);
        try {
            if (caller.canPlay()
                    && caller.account().isEmpty()
                    && guests.isErased(caller.actor().id())) {
                request.setAttribute(Caller.ATTRIBUTE, Caller.guest(cookies.newGuest(request, response)));
            }
        } catch (RuntimeException e) {
            problems.write(Problems.refusalIn(e).orElseThrow(() -> e), request, response);
            return;
        }
        chain.doFilter(request, response);
    }
}
