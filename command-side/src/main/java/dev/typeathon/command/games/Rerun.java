package dev.typeathon.command.games;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import java.util.List;

/** Plays a stored game's inputs through the rules again, so that {@code verify} can compare. */
public interface Rerun {
    /** The events that the rules give for the inputs in this stream. For a sound game they equal the stored ones. */
    List<DomainEvent> eventsFor(List<LoggedEvent> stream);
}
