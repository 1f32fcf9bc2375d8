package dev.typeathon.command;

import java.util.Map;
import java.util.Objects;

/** A request that the rules do not allow. Its message is a plain sentence for whoever made it. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why, in the terms that a caller can act on. */
    public enum Kind {
        INVALID,
        UNKNOWN,
        UNAUTHENTICATED,
        FORBIDDEN,
        CONFLICT,
        TOO_LARGE,
        TOO_OFTEN,
        UNAVAILABLE
    }

    private final Kind kind;
    private final transient Map<String, Object> facts;
    private final String onPage;

    public Refusal(String message) {
        this(Kind.INVALID, message);
    }

    public Refusal(Kind kind, String message) {
        this(kind, message, Map.of());
    }

    /** @param facts what the caller needs in order to put it right, such as the number of keys stored */
    public Refusal(Kind kind, String message, Map<String, Object> facts) {
        this(kind, message, facts, message);
    }

    private Refusal(Kind kind, String message, Map<String, Object> facts, String onPage) {
        super(message, null, false, false);
        this.onPage = onPage;
        this.kind = kind;
        this.facts = facts;
    }

    public static Refusal unknown(String message) {
        return new Refusal(Kind.UNKNOWN, message);
    }

    public static Refusal forbidden(String message) {
        return new Refusal(Kind.FORBIDDEN, message);
    }

    public static Refusal conflict(String message) {
        return new Refusal(Kind.CONFLICT, message);
    }

    /** For a message that speaks of fields, routes or ids: the same refusal, with what a page shows in its place. */
    public Refusal onPage(String sentence) {
        return new Refusal(kind, getMessage(), facts, sentence);
    }

    /** The message for someone who sees a page, and not a request. */
    public String onPage() {
        return onPage;
    }

    public Kind kind() {
        return kind;
    }

    public Map<String, Object> facts() {
        return facts;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
