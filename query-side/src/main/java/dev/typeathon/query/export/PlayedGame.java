package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.List;
import java.util.Optional;

/** A game's whole stream, whose it is now, and where it stands with the organisers. */
record PlayedGame(List<LoggedEvent> stream, GameCells cells, PlayerDirectory.Owner owner, ReviewStatus review) {
    String id() {
        return first().stream();
    }

    GameKind kind() {
        return GameKind.of(id()).orElseThrow();
    }

    LoggedEvent first() {
        return stream.get(0);
    }

    GameStarted start() {
        return (GameStarted) first().event();
    }

    Optional<LoggedEvent> end() {
        return Optional.of(stream.get(stream.size() - 1)).filter(last -> last.event() instanceof GameEnded);
    }

    List<DomainEvent> events() {
        return stream.stream().map(LoggedEvent::event).toList();
    }
}
