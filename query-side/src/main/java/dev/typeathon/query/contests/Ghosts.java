package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Renamed;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored games that fill a race's empty lanes. One that is voided, or whose player is suspended or erased, goes. */
final class Ghosts {
    record Ghost(String name, Pace pace) {}

    private final EventLog log;
    private final Supplier<Set<String>> keptFromVisitors;
    private final Set<String> erased = new HashSet<>();

    /** The streams of the players and the reviews that the ghosts were read with. */
    private final Set<String> sources = new HashSet<>();

    private List<String> games = List.of();
    private @Nullable List<Ghost> read;

    Ghosts(EventLog log, Supplier<Set<String>> keptFromVisitors) {
        this.keptFromVisitors = keptFromVisitors;
        this.log = log;
    }

    void choose(List<String> chosen) {
        games = chosen;
        read = null;
    }

    /** Takes any event of the log. */
    void take(LoggedEvent logged) {
        if (logged.event() instanceof Erased gone) {
            // Their streams may not have been deleted yet.
            Stream.concat(Stream.of(gone.player()), gone.guests().stream()).forEach(erased::add);
            read = null;
        } else if (sources.contains(logged.stream()) || logged.event() instanceof ClassEvent) {
            read = null;
        }
    }

    List<Ghost> all() {
        if (read == null) {
            sources.clear();
            var names = new Namesakes();
            read = games.stream().flatMap(game -> ghostOf(game, names).stream()).toList();
        }
        return read;
    }

    private Optional<Ghost> ghostOf(String game, Namesakes names) {
        List<LoggedEvent> events = log.stream(game);
        if (events.isEmpty() || !(events.get(events.size() - 1).event() instanceof Finished end)) {
            return Optional.empty();
        }
        sources.add(end.player());
        sources.add(ReviewEvent.streamOf(game));
        if (erased.contains(end.player()) || !ReviewStatus.of(events, log).counts()) {
            return Optional.empty();
        }
        List<Integer> ticks = events.stream()
                .flatMap(logged ->
                        logged.event() instanceof TimerTicked tick ? Stream.of(tick.credited()) : Stream.empty())
                .toList();
        var pace = new Pace(ticks, end.result().millis(), end.result().wpm());
        return nameOf(end.player()).map(name -> new Ghost(names.next("Ghost of " + name), pace));
    }

    /** None for a suspended player. */
    private Optional<String> nameOf(String player) {
        String name = "a guest";
        boolean suspended = false;
        for (LoggedEvent logged : log.stream(player)) {
            DomainEvent event = logged.event();
            if (event instanceof Registered registered) {
                name = registered.name();
            } else if (event instanceof Renamed renamed) {
                name = renamed.name();
            } else if (event instanceof Suspended || event instanceof Reinstated) {
                suspended = event instanceof Suspended;
            }
        }
        return suspended ? Optional.empty() : Optional.of(keptFromVisitors.get().contains(player) ? "a player" : name);
    }
}
