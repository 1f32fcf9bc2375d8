package dev.typeathon.events;

import dev.typeathon.events.catalogue.EventSchemas;
import java.util.Optional;

/** @deprecated Use {@link EventSchemas}. */
@Deprecated
public final class Schemas {
    private Schemas() {}

    public static Optional<String> of(String type) {
        return EventSchemas.of(type);
    }
}
