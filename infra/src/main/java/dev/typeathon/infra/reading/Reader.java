package dev.typeathon.infra.reading;

/**
 * Something that follows the log at its own pace, and keeps its own position. Declare one as a bean to have it run.
 *
 * @deprecated Declare a {@link Subscriber} or a {@code Reaction}, which is given its events and has a token.
 */
@Deprecated
public interface Reader {
    String name();

    /** The position up to which its work is done. Any thread may ask, on any node; it may throw. */
    long position();

    /**
     * Does a step of work, of a second or so at most. After an exception it is called again, and must skip nothing.
     *
     * @return whether more is waiting
     */
    boolean advance(long head) throws Exception;

    /** This node has just been given the work, so whatever it remembers of earlier turns may be out of date. */
    default void claimed() {}
}
