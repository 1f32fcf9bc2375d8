package dev.typeathon.ui.api;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.command.Refusal;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.store.Unavailable;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import org.springframework.web.servlet.resource.NoResourceFoundException;

/** Turns whatever went wrong into an RFC 9457 problem whose detail names the cause. */
@RestControllerAdvice
public class Problems extends ResponseEntityExceptionHandler {
    private static final String RETRY_SECONDS = "2";

    private final ObjectMapper json;

    Problems(ObjectMapper json) {
        this.json = json;
    }

    private static Refusal storeIsDown() {
        return new Refusal(Refusal.Kind.UNAVAILABLE, "The store cannot be reached now. Try again shortly.");
    }

    /** The refusal that a failure is or carries, if it is one that a user can be told of. */
    public static Optional<Refusal> refusalIn(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return Optional.of(refusal);
            }
            if (cause instanceof Unavailable || cause instanceof BadQuery) {
                Refusal.Kind kind = cause instanceof Unavailable ? Refusal.Kind.UNAVAILABLE : Refusal.Kind.INVALID;
                return Optional.of(new Refusal(kind, String.valueOf(cause.getMessage())));
            }
            if (cause instanceof SQLException) {
                return Optional.of(storeIsDown());
            }
        }
        return Optional.empty();
    }

    /** For filters, which run before Spring's handling of exceptions. */
    public void write(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        write(reply(refusal, request), response);
    }

    /** For a request that fails before it has reached any rule. */
    public void write(HttpStatus status, String detail, HttpServletResponse response) throws IOException {
        write(problem(status, detail, Map.of()), response);
    }

    private void write(ResponseEntity<Object> reply, HttpServletResponse response) throws IOException {
        response.setStatus(reply.getStatusCode().value());
        reply.getHeaders().toSingleValueMap().forEach(response::setHeader);
        json.writeValue(response.getOutputStream(), reply.getBody());
    }

    @ExceptionHandler
    ResponseEntity<Object> failed(RuntimeException failure, HttpServletRequest request, HttpServletResponse response) {
        if (response.isCommitted()) {
            // A download is under way. Only a broken connection can tell its client that it is not whole.
            throw failure;
        }
        return refusalIn(failure).map(refusal -> reply(refusal, request)).orElseGet(() -> {
            logger.error("A request failed.", failure);
            return problem(HttpStatus.INTERNAL_SERVER_ERROR, "The server failed; its log says why.", Map.of());
        });
    }

    @Override
    protected ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException failure, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return refusalIn(failure)
                .map(refusal -> reply(refusal, servlet(request)))
                .orElseGet(() -> problem(HttpStatus.BAD_REQUEST, whyUnreadable(failure), Map.of()));
    }

    @Override
    protected ResponseEntity<Object> handleNoResourceFoundException(
            NoResourceFoundException failure, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return reply(
                Refusal.unknown("There is nothing at /%s.".formatted(failure.getResourcePath()))
                        .onPage("There is no such thing here."),
                servlet(request));
    }

    private static HttpServletRequest servlet(WebRequest request) {
        return ((ServletWebRequest) request).getRequest();
    }

    private static String whyUnreadable(HttpMessageNotReadableException failure) {
        if (failure.getMostSpecificCause() instanceof JsonParseException syntax) {
            return "The body is not valid JSON, at line %d, column %d."
                    .formatted(
                            syntax.getLocation().getLineNr(),
                            syntax.getLocation().getColumnNr());
        }
        if (failure.getCause() instanceof JsonMappingException shape
                && !shape.getPath().isEmpty()) {
            String path = shape.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(Collectors.joining());
            return "\"%s\" has a value that it cannot take.".formatted(path.replaceFirst("^\\.", ""));
        }
        return "The body should be one JSON object.";
    }

    private static ResponseEntity<Object> reply(Refusal refusal, HttpServletRequest request) {
        String detail = PageHeader.personIn(request).isPresent() ? refusal.onPage() : refusal.getMessage();
        return problem(statusOf(refusal), detail, refusal.facts());
    }

    public static HttpStatus statusOf(Refusal refusal) {
        return switch (refusal.kind()) {
            case INVALID -> HttpStatus.UNPROCESSABLE_ENTITY;
            case UNKNOWN -> HttpStatus.NOT_FOUND;
            case UNAUTHENTICATED -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case CONFLICT -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.PAYLOAD_TOO_LARGE;
            case TOO_OFTEN -> HttpStatus.TOO_MANY_REQUESTS;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }

    private static ResponseEntity<Object> problem(HttpStatus status, String detail, Map<String, Object> facts) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(status, detail);
        facts.forEach(problem::setProperty);
        var reply = ResponseEntity.status(status).contentType(MediaType.APPLICATION_PROBLEM_JSON);
        if (status == HttpStatus.SERVICE_UNAVAILABLE || status == HttpStatus.TOO_MANY_REQUESTS) {
            reply.header(
                    HttpHeaders.RETRY_AFTER,
                    facts.getOrDefault("retryAfter", RETRY_SECONDS).toString());
        } else if (status == HttpStatus.UNAUTHORIZED) {
            reply.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return reply.body(problem);
    }
}
