package dev.typeathon.ui.games;

import dev.typeathon.command.games.GameStatus;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** A game as the log holds it. It has at least its first event. */
public record StoredGame(String id, List<LoggedEvent> events) {

    public GameKind kind() {
        return GameKind.of(id).orElseThrow();
    }

    public GameStarted start() {
        return (GameStarted) events.get(0).event();
    }

    /** The id of its player or guest. */
    public String player() {
        return start().player();
    }

    public Instant createdAt() {
        return events.get(0).time();
    }

    public DomainEvent last() {
        return events.get(events.size() - 1).event();
    }

    public GameStatus status() {
        return GameStatus.after(last());
    }

    public boolean running() {
        return status() == GameStatus.RUNNING;
    }

    /** Its events of one type, in order. */
    public <E> Stream<E> all(Class<E> type) {
        return events.stream().map(LoggedEvent::event).filter(type::isInstance).map(type::cast);
    }
}
