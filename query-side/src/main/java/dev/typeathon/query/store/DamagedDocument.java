package dev.typeathon.query.store;

/** A stored document that cannot be read. The remedy is a rebuild. */
public final class DamagedDocument extends RuntimeException {
    private static final long serialVersionUID = 1;

    DamagedDocument(String shelf, Throwable cause) {
        super("A document in the read model '%s' is damaged.".formatted(shelf), cause);
    }
}
