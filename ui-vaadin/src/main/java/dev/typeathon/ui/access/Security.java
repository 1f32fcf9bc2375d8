package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.boot.autoconfigure.security.SecurityProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.web.DefaultSecurityFilterChain;
import org.springframework.security.web.FilterChainProxy;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfTokenRequestAttributeHandler;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.util.matcher.AnyRequestMatcher;

/**
 * Spring Security's part: its firewall, safe headers and CSRF tokens. Identity lives in signed cookies and tokens, so the
 * chain is put together here, without the filters for sessions that every batch of keys would otherwise pass through.
 */
@Configuration(proxyBeanMethods = false)
class Security {
    @Bean
    FilterRegistrationBean<Filter> filters(Accounts accounts, Secrets secrets, Cookies cookies, Problems problems) {
        var headers = new HeaderWriterFilter(List.of(SafeHeaders.WRITER));
        var csrf = new CsrfFilter(CookieCsrfTokenRepository.withHttpOnlyFalse());
        csrf.setRequestHandler(new CsrfTokenRequestAttributeHandler());
        csrf.setRequireCsrfProtectionMatcher(Security::reliesOnCookie);
        csrf.setAccessDeniedHandler((request, response, denied) -> problems.write(
                Refusal.forbidden("The CSRF token is missing or old. Load the page again.")
                        .onPage("This site needs cookies. Allow them, and load the page again."),
                request,
                response));
        var chain = new FilterChainProxy(new DefaultSecurityFilterChain(
                AnyRequestMatcher.INSTANCE, headers, csrf, new IdentityFilter(accounts, secrets, cookies, problems)));
        chain.setRequestRejectedHandler((request, response, rejected) -> problems.write(
                new Refusal("This address or one of its headers holds a character that is not allowed."),
                request,
                response));
        var registration = new FilterRegistrationBean<Filter>(chain);
        registration.setOrder(SecurityProperties.DEFAULT_FILTER_ORDER);
        return registration;
    }

    /** Vaadin guards its own requests, and a script's token is not something that a browser sends unasked. */
    private static boolean reliesOnCookie(HttpServletRequest request) {
        return CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request)
                && request.getServletPath().startsWith("/api/")
                && !IdentityFilter.hasToken(request)
                && (Cookies.has(Cookies.PLAYER, request) || Cookies.has(Cookies.GUEST, request));
    }
}
