package dev.typeathon.events;

/** A stored event that is damaged, or that a later release wrote. */
public final class UnreadableEvent extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnreadableEvent(String message) {
        super(message);
    }
}
