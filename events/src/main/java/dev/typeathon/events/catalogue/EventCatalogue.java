package dev.typeathon.events.catalogue;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventType;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.ShelfEvent;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.players.GuestEvent;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.typing.LadderEvent;
import dev.typeathon.events.typing.PrivacyEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.VariantEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every event type that this release can store and read. */
public final class EventCatalogue {
    private static final List<Class<? extends DomainEvent>> SHARED_FAMILIES = List.of(
            PlayerEvent.class,
            GuestEvent.class,
            PackEvent.class,
            ReviewEvent.class,
            ContestEvent.class,
            TournamentEvent.class,
            ClassEvent.class);
    private static final List<EventType> ALL = families()
            .flatMap(family -> Arrays.stream(family.getPermittedSubclasses()))
            .map(shape -> EventType.ofShape(shape.asSubclass(DomainEvent.class)))
            // The order of a sealed family's members is the compiler's choice.
            .sorted(Comparator.comparing(EventType::name))
            .toList();
    private static final Map<String, EventType> BY_NAME =
            ALL.stream().collect(Collectors.toUnmodifiableMap(EventType::name, type -> type));
    private static final Map<Class<?>, EventType> BY_SHAPE =
            ALL.stream().collect(Collectors.toUnmodifiableMap(EventType::shape, type -> type));

    private EventCatalogue() {}

    public static List<EventType> all() {
        return ALL;
    }

    public static Optional<EventType> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The type to store an event under. It fails for one that is not listed, which could never be read again. */
    public static EventType typeOf(DomainEvent event) {
        return Objects.requireNonNull(BY_SHAPE.get(event.getClass()), () -> event.getClass() + " is in no family.");
    }

    /** Where a game is registered in this module. The switch has no default, so a missing game does not compile. */
    private static Stream<Class<? extends DomainEvent>> familiesOf(GameKind game) {
        return switch (game) {
            case TYPING -> Stream.of(TypingEvent.class, VariantEvent.class, LadderEvent.class, PrivacyEvent.class);
            case BOMB -> Stream.of(BombEvent.class, ShelfEvent.class);
            case TRIVIA -> Stream.of(TriviaEvent.class, QuizEvent.class);
        };
    }

    private static Stream<Class<? extends DomainEvent>> families() {
        return Stream.concat(
                SHARED_FAMILIES.stream(), Arrays.stream(GameKind.values()).flatMap(EventCatalogue::familiesOf));
    }
}
