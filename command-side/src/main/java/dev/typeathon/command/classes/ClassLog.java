package dev.typeathon.command.classes;

import dev.typeathon.events.LoggedEvent;
import java.util.List;

/** The part of the log that classes are made of. */
public interface ClassLog {
    /** The classes' events, and players' erasures, in order. */
    List<LoggedEvent> changesAfter(long position);
}
