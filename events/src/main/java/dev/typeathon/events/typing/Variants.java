package dev.typeathon.events.typing;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.VariantEvent.Assigned;
import dev.typeathon.events.typing.VariantEvent.DailyTextGiven;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.events.typing.VariantEvent.LessonSet;
import dev.typeathon.events.typing.VariantEvent.NumbersAdded;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a game's {@link VariantEvent}s say.
 *
 * @param assignment the one that it is an attempt at
 * @param day the one whose text it is on, such as 2027-01-15
 */
public record Variants(
        boolean numbers,
        @Nullable String assignment,
        @Nullable DrillSet drill,
        @Nullable LessonSet lesson,
        @Nullable String day) {
    public static final Variants NONE = of(List.of());

    public static Variants of(List<VariantEvent> events) {
        return new Variants(
                find(events, NumbersAdded.class).isPresent(),
                find(events, Assigned.class).map(Assigned::assignment).orElse(null),
                find(events, DrillSet.class).orElse(null),
                find(events, LessonSet.class).orElse(null),
                find(events, DailyTextGiven.class).map(DailyTextGiven::day).orElse(null));
    }

    /** @param stream a game of any kind, with or without its keys */
    public static Variants in(List<LoggedEvent> stream) {
        return of(stream.stream()
                .skip(1)
                .map(LoggedEvent::event)
                .takeWhile(VariantEvent.class::isInstance)
                .map(VariantEvent.class::cast)
                .toList());
    }

    private static <V extends VariantEvent> Optional<V> find(List<VariantEvent> events, Class<V> type) {
        return events.stream().filter(type::isInstance).map(type::cast).findFirst();
    }
}
