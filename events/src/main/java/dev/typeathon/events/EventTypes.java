package dev.typeathon.events;

import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.ShelfEvent;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.typing.TypingEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table from records to stored names and back. */
public final class EventTypes {
    private static final List<EventType> ALL = List.<Class<? extends DomainEvent>>of(
                    // One line for each family.
                    PlayerEvent.class, //
                    PackEvent.class,
                    TriviaEvent.class, //
                    ReviewEvent.class,
                    ContestEvent.class,
                    BombEvent.class,
                    ShelfEvent.class,
                    TypingEvent.class)
            .stream()
            .flatMap(family -> Arrays.stream(family.getPermittedSubclasses()))
            .map(EventTypes::describe)
            // The order of a sealed family's members is the compiler's choice.
            .sorted(Comparator.comparing(EventType::name))
            .toList();
    private static final Map<String, EventType> BY_NAME =
            ALL.stream().collect(Collectors.toUnmodifiableMap(EventType::name, type -> type));
    private static final Map<Class<?>, EventType> BY_SHAPE =
            ALL.stream().collect(Collectors.toUnmodifiableMap(EventType::shape, type -> type));

    private EventTypes() {}

    public static List<EventType> all() {
        return ALL;
    }

    public static Optional<EventType> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public static EventType of(DomainEvent event) {
        return Objects.requireNonNull(BY_SHAPE.get(event.getClass()), () -> event.getClass() + " is in no family.");
    }

    private static EventType describe(Class<?> shape) {
        Stored stored = Objects.requireNonNull(shape.getAnnotation(Stored.class), shape + " has no stored name.");
        return new EventType(stored.name(), stored.revision(), stored.about(), shape.asSubclass(DomainEvent.class));
    }
}
