package dev.typeathon.events;

import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.events.catalogue.EventReader;
import java.util.List;
import java.util.Optional;

/** @deprecated Use {@link EventCatalogue}. */
@Deprecated
public final class EventTypes {
    private EventTypes() {}

    public static List<EventType> all() {
        return EventCatalogue.all();
    }

    public static Optional<EventType> named(String name) {
        return EventCatalogue.named(name);
    }

    public static EventType of(DomainEvent event) {
        return EventCatalogue.typeOf(event);
    }

    /** For {@link EventJson#read}, so that only deprecated classes of this package know the catalogue. */
    static DomainEvent read(String name, int revision, String json) {
        return EventReader.read(name, revision, json);
    }
}
