package dev.typeathon.ui.games;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.api.BodyLimits;
import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.security.SecurityProperties;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/**
 * Takes batches of keys straight to {@link InputRoutes}. They are nearly all of a busy server's requests, and Spring MVC's
 * matching and negotiation cost about as much as deciding them. Access, limits and errors are those of any route.
 */
@Component
@Order(SecurityProperties.DEFAULT_FILTER_ORDER + 1)
final class InputShortcut extends OncePerRequestFilter {
    private static final String BEFORE = "/api/games/";
    private static final String AFTER = "/input";
    private static final Pattern PATH = Pattern.compile(BEFORE + "[\\w-]+" + AFTER);

    private final InputRoutes routes;
    private final Audience audience =
            InputRoutes.class.getAnnotation(OpenTo.class).value();
    private final Site site;
    private final ObjectReader batches;
    private final ObjectWriter replies;
    private final HandlerExceptionResolver problems;

    InputShortcut(
            InputRoutes routes,
            Site site,
            ObjectMapper json,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.routes = routes;
        this.site = site;
        this.batches = json.readerFor(KeyBatch.class);
        this.replies = json.writerFor(InputRoutes.Acknowledgement.class);
        this.problems = problems;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("POST")
                || !Objects.toString(request.getContentType()).startsWith(MediaType.APPLICATION_JSON_VALUE)
                || !PATH.matcher(request.getServletPath()).matches();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        try {
            Caller caller = Caller.of(request);
            audience.refusalOf(caller, site).ifPresent(refusal -> {
                throw refusal;
            });
            String path = request.getServletPath();
            String game = path.substring(BEFORE.length(), path.length() - AFTER.length());
            byte[] reply = replies.writeValueAsBytes(routes.input(game, batchOf(request), caller));
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.setContentLength(reply.length);
            response.getOutputStream().write(reply);
        } catch (RuntimeException e) {
            if (problems.resolveException(request, response, null, e) == null) {
                throw e;
            }
        }
    }

    private KeyBatch batchOf(HttpServletRequest request) {
        try {
            KeyBatch batch = batches.readValue(BodyLimits.read(request.getInputStream(), BodyLimits.USUAL_KILOBYTES));
            if (batch == null) {
                throw new IOException("The body is null.");
            }
            return batch;
        } catch (IOException e) {
            throw new HttpMessageNotReadableException("Not a batch of keys.", e, new ServletServerHttpRequest(request));
        }
    }
}
