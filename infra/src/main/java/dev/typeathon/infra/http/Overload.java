package dev.typeathon.infra.http;

import dev.typeathon.command.Refusal;
import dev.typeathon.infra.games.Heartbeat;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Sheds load when requests queue for a thread. First pages are asked to send less often, which costs nothing, since a
 * batch then holds more keys. Then API requests get 503, which is cheap enough to empty the queue.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
final class Overload extends OncePerRequestFilter {
    static final int SLOW_DOWN_AT = 200;
    static final int REFUSE_AT = 1_000;
    private static final String SLOWER_MILLIS = "3000";

    private final Problems problems;
    private final Heartbeat heartbeat;
    private final RequestThreads threads;

    Overload(Problems problems, Heartbeat heartbeat, RequestThreads threads) {
        this.problems = problems;
        this.heartbeat = heartbeat;
        this.threads = threads;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        int waiting = threads.backlog();
        if (waiting >= SLOW_DOWN_AT) {
            response.setHeader("Send-Every", SLOWER_MILLIS);
            heartbeat.overloaded();
        }
        if (waiting >= REFUSE_AT && request.getServletPath().startsWith("/api/")) {
            problems.write(
                    new Refusal(Refusal.Kind.UNAVAILABLE, "The server is overloaded. Try again shortly."),
                    request,
                    response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
