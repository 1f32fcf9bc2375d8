package dev.typeathon.infra;

/** An expected failure: the command line prints its message, with no stack trace, and exits with 1. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }
}
