package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import java.util.Optional;

/** What one part of the product keeps out of one pseudonymous export. */
@FunctionalInterface
public interface Redaction {
    /** The event as it may be handed on; nothing if it may not be. Events of other parts pass unchanged. */
    Optional<DomainEvent> redact(LoggedEvent logged);

    /** Hears the log from its start, whatever the selection, before each event is written. It may miss keys and ticks. */
    default void note(LoggedEvent logged) {}

    /** Whether a game whose start has been noted has its keys left out. */
    default boolean withholds(String game) {
        return false;
    }
}
