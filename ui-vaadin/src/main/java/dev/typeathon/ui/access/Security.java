package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfTokenRequestAttributeHandler;
import org.springframework.web.util.WebUtils;

/** Spring Security's part: CSRF tokens, safe headers, and the place where a caller is identified. */
@Configuration(proxyBeanMethods = false)
class Security {
    /** Vaadin needs inline scripts and eval. Nothing comes from another host. */
    private static final String POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:;"
            + " object-src 'none'; base-uri 'self'; frame-ancestors 'self'";

    @Bean
    SecurityFilterChain filters(
            HttpSecurity http, Accounts accounts, Secrets secrets, Cookies cookies, Problems problems)
            throws Exception {
        return http.csrf(csrf -> csrf.csrfTokenRepository(CookieCsrfTokenRepository.withHttpOnlyFalse())
                        .csrfTokenRequestHandler(new CsrfTokenRequestAttributeHandler())
                        .requireCsrfProtectionMatcher(Security::reliesOnCookie))
                .exceptionHandling(faults -> faults.accessDeniedHandler((request, response, denied) -> problems.write(
                        Refusal.forbidden("The CSRF token is missing or old. Load the page again."),
                        request,
                        response)))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(POLICY))
                        .frameOptions(frames -> frames.sameOrigin()))
                .addFilterAfter(new IdentityFilter(accounts, secrets, cookies, problems), CsrfFilter.class)
                // Identity lives in signed cookies and tokens, so none of what keeps it in a session is wanted.
                .sessionManagement(AbstractHttpConfigurer::disable)
                .securityContext(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .anonymous(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .build();
    }

    /** Vaadin guards its own requests, and a script's token is not something that a browser sends unasked. */
    private static boolean reliesOnCookie(HttpServletRequest request) {
        return CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request)
                && request.getServletPath().startsWith("/api/")
                && !IdentityFilter.hasToken(request)
                && (WebUtils.getCookie(request, Cookies.PLAYER) != null
                        || WebUtils.getCookie(request, Cookies.GUEST) != null);
    }
}
