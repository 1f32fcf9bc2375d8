package dev.typeathon.command;

/**
 * Work that follows from an event: "when this, then that". Its {@code @EventHandler} methods get every event but keys
 * and ticks, in the log's order, on one node at a time. After a failure or a crash they get some events again, so doing
 * the work twice must change nothing.
 */
public interface Reaction {
    /** Names the reaction's event processor, and so its place in the log. Under a new name it starts from the top. */
    String name();

    /** Finishes what the handlers have gathered. The place in the log moves on only when this has returned. */
    default void afterBatch() {}
}
