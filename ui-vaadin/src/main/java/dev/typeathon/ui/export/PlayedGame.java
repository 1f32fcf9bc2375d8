package dev.typeathon.ui.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.List;
import java.util.Optional;

/** A game's whole stream, whose it is now, and where it stands with the organisers. */
record PlayedGame(List<LoggedEvent> stream, Owner owner, ReviewStatus review) {
    /** A player; or a guest whom nobody has claimed, whose name is their id. */
    record Owner(String id, String name) {}

    String id() {
        return first().stream();
    }

    GameKind kind() {
        return GameKind.of(id()).orElseThrow();
    }

    GameCells cells() {
        return switch (kind()) {
            case TYPING -> new TypingCells();
            case BOMB -> new BombCells();
            case TRIVIA -> new TriviaCells();
        };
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
