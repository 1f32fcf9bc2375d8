package dev.typeathon.command.games;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventType;
import dev.typeathon.events.GamePaused;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.PlayerInput;
import dev.typeathon.events.catalogue.EventCatalogue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** How long a running game may go without an event before it is given up. */
public final class Silence {

    public static final Duration ONCE_PLAYED = Duration.ofMinutes(30);

    /** A page fetches its text ahead, and may be left open for hours before anyone types. */
    public static final Duration UNTOUCHED = Duration.ofDays(1);

    /** A paused game waits as long: its player has taken a break, and may not have saved. */
    public static final List<Class<? extends DomainEvent>> BREAKS = EventCatalogue.all().stream()
            .<Class<? extends DomainEvent>>map(EventType::shape)
            .filter(GamePaused.class::isAssignableFrom)
            .toList();

    private Silence() {}

    public static boolean hasOutlasted(List<LoggedEvent> game, Instant now) {
        if (game.isEmpty()) {
            return false;
        }
        boolean played = game.stream().map(LoggedEvent::event).anyMatch(PlayerInput.class::isInstance);
        LoggedEvent last = game.get(game.size() - 1);
        Duration allowed = played && !BREAKS.contains(last.event().getClass()) ? ONCE_PLAYED : UNTOUCHED;
        return Duration.between(last.time(), now).compareTo(allowed) >= 0;
    }
}
