package dev.typeathon.events;

import java.util.List;
import java.util.Optional;

/** The log, for reading. Events become visible in the order of their positions, so a reader misses none. */
public interface EventLog {
    /** One stream in order; empty if there is none, or if it was erased. */
    List<LoggedEvent> stream(String id);

    /** One stream from the event with this sequence number on. */
    default List<LoggedEvent> streamFrom(String id, long sequence) {
        return stream(id).stream()
                .filter(logged -> logged.sequence() >= sequence)
                .toList();
    }

    /** The event that a stream begins with. */
    default Optional<LoggedEvent> firstOf(String id) {
        return stream(id).stream().findFirst();
    }

    /** One stream without its {@link InPlay} events, which are nearly all of a game. */
    default List<LoggedEvent> outcomesOf(String id) {
        return stream(id).stream()
                .filter(logged -> !(logged.event() instanceof InPlay))
                .toList();
    }

    /** The next events after a position. */
    List<LoggedEvent> after(long position, int limit);

    /** The events after one position and up to another that are not {@link InPlay}. */
    List<LoggedEvent> outcomesBetween(long after, long upTo);

    /** The last event at or before a position. */
    default Optional<LoggedEvent> lastUpTo(long position) {
        return after(0, Integer.MAX_VALUE).stream()
                .takeWhile(logged -> logged.position() <= position)
                .reduce((earlier, later) -> later);
    }

    /** Whether erasure has deleted this stream, or is about to. */
    default boolean isErased(String stream) {
        return false;
    }

    /** The position of the last event, or 0. */
    long head();
}
