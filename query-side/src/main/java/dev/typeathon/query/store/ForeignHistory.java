package dev.typeathon.query.store;

/** The read models hold events that the log does not, or lack some that it has. The remedy is a rebuild. */
public final class ForeignHistory extends RuntimeException {
    private static final long serialVersionUID = 1;

    ForeignHistory() {
        super("The read models were built from another history than the log now holds, as after a restore.");
    }
}
