package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Health is for anyone, since load balancers ask for it. The rest of Actuator is for organisers and the operator. */
@Component
final class ActuatorGuard extends OncePerRequestFilter {
    private final Site site;
    private final Problems problems;

    ActuatorGuard(Site site, Problems problems) {
        this.site = site;
        this.problems = problems;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getServletPath();
        return !path.startsWith("/actuator") || path.startsWith("/actuator/health");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<Refusal> refusal = Audience.ORGANISERS.refusalOf(Caller.of(request), site);
        if (refusal.isPresent()) {
            problems.write(refusal.get(), request, response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
