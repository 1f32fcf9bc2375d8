package dev.typeathon.ui.frame;

import com.vaadin.flow.server.VaadinSession;
import dev.typeathon.ui.api.SpareThreads;
import dev.typeathon.ui.api.ThreadQuota;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Has a spare thread stand in for a request that waits for its Vaadin session. A form that waits to hash a password holds
 * that session, and a reload or another tab then waits as long as it does.
 */
@Component
final class BusySessions extends OncePerRequestFilter {
    private static final int MOST_WAITING = 1_000;

    private final ThreadQuota spares;

    BusySessions(SpareThreads threads) {
        spares = new ThreadQuota(threads, MOST_WAITING);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getServletPath().startsWith("/api/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean spare = isBusy(request.getSession(false)) && spares.tryAcquire();
        try {
            chain.doFilter(request, response);
        } finally {
            if (spare) {
                spares.release();
            }
        }
    }

    private static boolean isBusy(@Nullable HttpSession session) {
        return session != null
                && VaadinSession.getAllSessions(session).stream()
                        .anyMatch(vaadin -> vaadin.getLockInstance() instanceof ReentrantLock lock && lock.isLocked());
    }
}
