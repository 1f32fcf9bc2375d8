package dev.typeathon.infra.stream;

/** Kafka cannot take events just now. The message says why, in a sentence for the operator. */
final class StreamUnavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    StreamUnavailable(String message) {
        super(message);
    }

    StreamUnavailable(String message, Throwable cause) {
        super(message, cause);
    }
}
