package dev.typeathon.infra.reading;

import java.util.OptionalLong;
import org.axonframework.eventhandling.EventMessageHandler;

/**
 * The handler of one event processor. Declare one as a bean to have it run. Except for {@link #position}, its methods
 * are called one at a time, on the node that holds the claim. After an exception it is given the same events again.
 */
public interface Subscriber extends EventMessageHandler {
    /** Where a processor's token is kept. */
    enum TokenHome {
        /** In the store's table of claims. */
        STORE,
        /** With the data that it writes. The table is needed only where there are other nodes to keep out. */
        ITS_DATA,
        /** In memory, so every node runs it. */
        MEMORY
    }

    String name();

    default TokenHome tokenHome() {
        return TokenHome.STORE;
    }

    /** One that does is given empty pages, and reads the stored rows between their bounds for itself. */
    default boolean wantsKeysAndTicks() {
        return false;
    }

    /** The position up to which its work is done, given its stored token. Any thread may ask, on any node. */
    default long position(OptionalLong token) {
        return token.orElse(0);
    }

    /** This node has just been given the work, so whatever it remembers of earlier turns may be out of date. */
    default void claimed() {}

    /**
     * Comes between batches, also when there are no new events.
     *
     * @param reached the token, or how far the processor has read since; empty if it has neither
     * @return the position to go on from, which is another if what it wrote has been lost; empty to wait
     */
    default OptionalLong resumeAt(OptionalLong reached, long head) throws Exception {
        return OptionalLong.of(reached.orElse(0));
    }

    /** Comes after a batch's last event, and before its token is stored. */
    default void afterBatch() throws Exception {}

    /** Reading or handling the next batch has failed. */
    default void failed(Exception cause) {}

    default void released() {}
}
