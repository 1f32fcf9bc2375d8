package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.players.GuestEvent;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.Decision;
import java.util.Map;
import java.util.Optional;

/** Takes out players' names, and what organisers write freely and so may name a player: reasons and contests' names. */
final class NameRedaction implements Redaction {
    @Override
    public Optional<DomainEvent> redact(LoggedEvent logged) {
        DomainEvent event = logged.event();
        if (event instanceof PlayerEvent.Registered || event instanceof PlayerEvent.Renamed) {
            return Optional.of(EventFields.replaced(event, Map.of("/name", ((PlayerEvent) event).player())));
        } else if (event instanceof Terms contest) {
            return Optional.of(EventFields.replaced(event, Map.of("/name", contest.code())));
        } else if (event instanceof ContestEvent.Renamed || event instanceof GuestEvent.Named) {
            return Optional.of(EventFields.replaced(event, Map.of("/name", "")));
        } else if (event instanceof Decision || event instanceof ContestEvent.LateResultDecided) {
            return Optional.of(EventFields.replaced(event, Map.of("/reason", "")));
        }
        return Optional.of(event);
    }
}
