package dev.typeathon.infra.store;

import dev.typeathon.events.catalogue.EventCatalogue;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Names kinds of event in SQL. */
public final class TypeList {
    private TypeList() {}

    /** What goes between the brackets of {@code type IN (…)}. */
    public static String of(Predicate<Class<?>> wanted) {
        return EventCatalogue.all().stream()
                .filter(type -> wanted.test(type.shape()))
                .map(type -> "'" + type.name() + "'")
                .collect(Collectors.joining(", "));
    }
}
