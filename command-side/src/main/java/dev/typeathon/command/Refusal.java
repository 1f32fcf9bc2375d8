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

    public Refusal(String message) {
        this(Kind.INVALID, message);
    }

    public Refusal(Kind kind, String message) {
        this(kind, message, Map.of());
    }

    /** @param facts what the caller needs in order to put it right, such as the number of keys stored */
    public Refusal(Kind kind, String message, Map<String, Object> facts) {
        super(message, null, false, false);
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
