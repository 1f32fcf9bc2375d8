package dev.typeathon.command.games;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.typing.TypingEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** How long a running game may go without an event before it is given up. */
public final class Silence {

    public static final Duration ONCE_PLAYED = Duration.ofMinutes(30);

    /** A page fetches its text ahead, and may be left open for hours before anyone types. */
    public static final Duration UNTOUCHED = Duration.ofDays(1);

    private Silence() {}

    public static boolean hasOutlasted(List<LoggedEvent> game, Instant now) {
        if (game.isEmpty()) {
            return false;
        }
        boolean played = game.stream().map(LoggedEvent::event).anyMatch(Silence::isInput);
        Duration silent = Duration.between(game.get(game.size() - 1).time(), now);
        return silent.compareTo(played ? ONCE_PLAYED : UNTOUCHED) >= 0;
    }

    private static boolean isInput(DomainEvent event) {
        return event instanceof TypingEvent.KeyPressed
                || event instanceof BombEvent.KeyPressed
                || event instanceof Moved;
    }
}
