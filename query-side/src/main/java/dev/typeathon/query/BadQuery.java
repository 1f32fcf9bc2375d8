package dev.typeathon.query;

/** A query that asks for something out of bounds. Its message says what is allowed. */
public final class BadQuery extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadQuery(String message) {
        super(message);
    }
}
