package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.ClassEvent.AssignmentAmended;
import dev.typeathon.events.classes.ClassEvent.AssignmentSet;
import dev.typeathon.events.classes.ClassEvent.CodeReplaced;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.Renamed;
import java.util.Map;
import java.util.Optional;

/** Takes out a class's join codes, and what its teachers write freely. Classes and assignments get their ids for names. */
final class ClassRedaction implements Redaction {
    @Override
    public Optional<DomainEvent> redact(LoggedEvent logged) {
        Map<String, String> replacements = replacementsIn(logged);
        return Optional.of(
                replacements.isEmpty() ? logged.event() : EventFields.replaced(logged.event(), replacements));
    }

    private static Map<String, String> replacementsIn(LoggedEvent logged) {
        DomainEvent event = logged.event();
        if (event instanceof Created) {
            return Map.of("/name", logged.stream(), "/code", "");
        } else if (event instanceof Renamed) {
            return Map.of("/name", logged.stream());
        } else if (event instanceof CodeReplaced) {
            return Map.of("/code", "");
        } else if (event instanceof AssignmentSet set) {
            return set.task().text() == null
                    ? Map.of("/name", set.assignment())
                    : Map.of("/name", set.assignment(), "/task/text", "");
        } else if (event instanceof AssignmentAmended amended) {
            return Map.of("/name", amended.assignment());
        }
        return Map.of();
    }
}
