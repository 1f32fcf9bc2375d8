package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import java.util.Optional;

/** All the redactions of one export. An export with names has none. */
record Redactions(List<Redaction> parts) {
    void note(LoggedEvent logged) {
        parts.forEach(part -> part.note(logged));
    }

    boolean withhold(String game) {
        return parts.stream().anyMatch(part -> part.withholds(game));
    }

    Optional<LoggedEvent> redact(LoggedEvent logged) {
        Optional<LoggedEvent> left = Optional.of(logged);
        for (Redaction part : parts) {
            left = left.flatMap(before -> part.redact(before).map(after -> holding(after, before)));
        }
        return left;
    }

    /** A changed event loses its original JSON, which would be written in its place. */
    private static LoggedEvent holding(DomainEvent event, LoggedEvent logged) {
        return event.equals(logged.event())
                ? logged
                : new LoggedEvent(logged.position(), logged.stream(), logged.sequence(), logged.time(), event);
    }
}
