package dev.typeathon.command.content.reading;

/** An item that has no fault, but is of a kind that cannot be used here. */
final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    Unusable(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    static Unusable question(String name, String kind) {
        return new Unusable("%s is %s, which cannot be played here.".formatted(Text.quote(name), kind));
    }

    String reason() {
        return reason;
    }
}
