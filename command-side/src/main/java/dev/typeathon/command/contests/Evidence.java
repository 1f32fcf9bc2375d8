package dev.typeathon.command.contests;

import dev.typeathon.command.Actor;
import dev.typeathon.command.CommandResource;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.players.Erase;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent.Defused;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.reviews.ReviewStatus;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a contest weighs from outside its own stream: games, reviews, accounts and outages. */
public final class Evidence implements CommandResource {
    private final EventLog log;
    private final Uptime uptime;

    public Evidence(EventLog log, Uptime uptime) {
        this.log = log;
        this.uptime = uptime;
    }

    /** Empty for a game that has not begun, or was erased. */
    Optional<GameFacts> of(String game) {
        List<LoggedEvent> events = log.outcomesOf(game);
        if (events.isEmpty()) {
            return Optional.empty();
        }
        LoggedEvent last = events.get(events.size() - 1);
        ReviewStatus review = GameStatus.after(last.event()) == GameStatus.FINISHED
                ? ReviewStatus.of(events, log)
                : ReviewStatus.CLEAR;
        List<Finding> findings = events.stream()
                .flatMap(logged -> logged.event() instanceof Flagged flag ? flag.findings().stream() : Stream.empty())
                .toList();
        return Optional.of(new GameFacts((GameStarted) events.get(0).event(), last, findings, review));
    }

    /** The last bomb that a game had defused by a time on its clock. It reads all the game's keys. */
    Optional<Defused> lastDefusal(String game, long millis) {
        return log.stream(game).stream()
                .flatMap(logged -> logged.event() instanceof Defused defused ? Stream.of(defused) : Stream.empty())
                .filter(defused -> defused.millis() <= millis)
                .reduce((earlier, later) -> later);
    }

    boolean isSuspendedOrErased(String player) {
        boolean suspended = false;
        for (LoggedEvent logged : log.stream(player)) {
            suspended = logged.event() instanceof Suspended || (suspended && !(logged.event() instanceof Reinstated));
        }
        return suspended || log.firstOf(new Erase(Actor.of(player)).stream()).isPresent();
    }

    /** When the last outage ended. */
    Instant upSince() {
        return uptime.since();
    }
}
