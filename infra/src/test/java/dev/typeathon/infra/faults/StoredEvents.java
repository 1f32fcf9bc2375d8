package dev.typeathon.infra.faults;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent;
import java.util.List;

/** What a store holds, with players by name. */
record StoredEvents(List<LoggedEvent> log) {
    <E extends DomainEvent> List<E> of(String stream, Class<E> type) {
        return log.stream()
                .filter(logged -> logged.stream().equals(stream))
                .map(LoggedEvent::event)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    String nameOf(String player) {
        return of(player, PlayerEvent.Registered.class).get(0).name();
    }
}
