package dev.typeathon.infra.reading;

import java.util.OptionalLong;
import org.axonframework.eventhandling.EventMessage;

/**
 * Something that follows the log at its own pace, and keeps its own position. Declare one as a bean to have it run.
 *
 * @deprecated Declare a {@link Subscriber} or a {@code Reaction}, which is given its events and has a token.
 */
@Deprecated
public interface Reader extends Subscriber {
    @Override
    String name();

    /** The position up to which its work is done. Any thread may ask, on any node; it may throw. */
    long position();

    @Override
    default long position(OptionalLong token) {
        return position();
    }

    /**
     * Does a step of work, of a second or so at most. After an exception it is called again, and must skip nothing.
     *
     * @return whether more is waiting
     */
    boolean advance(long head) throws Exception;

    @Override
    default void claimed() {}

    @Override
    default TokenHome tokenHome() {
        return TokenHome.ITS_DATA;
    }

    /** It reads the log itself, so it does its work between batches and is given none. */
    @Override
    default OptionalLong resumeAt(OptionalLong reached, long head) throws Exception {
        advance(head);
        return OptionalLong.empty();
    }

    @Override
    default Object handle(EventMessage<?> message) {
        throw new IllegalStateException("A reader is given no events.");
    }
}
