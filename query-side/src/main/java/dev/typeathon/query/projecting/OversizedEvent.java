package dev.typeathon.query.projecting;

/**
 * One event changes more than a journal holds, as erasing a player of thousands of questions can. The remedy is a
 * rebuild, which needs no journal.
 */
public final class OversizedEvent extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public OversizedEvent(long position) {
        super("The event at %d changes too much of the read models for one commit.".formatted(position));
    }
}
