package dev.typeathon.events;

import java.util.Objects;

/** A stored name, and the record that it stands for. */
public record EventType(String name, int revision, String about, Class<? extends DomainEvent> shape) {
    private static final ClassValue<EventType> BY_SHAPE = new ClassValue<>() {
        @Override
        protected EventType computeValue(Class<?> shape) {
            Stored stored = Objects.requireNonNull(shape.getAnnotation(Stored.class), shape + " has no stored name.");
            return new EventType(stored.name(), stored.revision(), stored.about(), shape.asSubclass(DomainEvent.class));
        }
    };

    public static EventType of(DomainEvent event) {
        return ofShape(event.getClass());
    }

    /** What the record's {@link Stored} says. */
    public static EventType ofShape(Class<? extends DomainEvent> shape) {
        return BY_SHAPE.get(shape);
    }
}
