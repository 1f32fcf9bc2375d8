package dev.typeathon.query.export;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the code of a game's contest, and which attempt it was. It reads each contest once. */
final class ContestAttempts {
    private final EventLog log;
    private final Map<String, Optional<Programme>> contests = new HashMap<>();

    ContestAttempts(EventLog log) {
        this.log = log;
    }

    /** By column; none for a game outside any contest. */
    Map<String, Object> cellsOf(String game, GameStarted start) {
        var cells = new HashMap<String, Object>();
        String contest = start.contest();
        if (contest != null) {
            contests.computeIfAbsent(contest, this::read).ifPresent(programme -> {
                cells.put("contestCode", programme.setup().code());
                // A game does not hold its attempt's number, but its id is derived from it.
                IntStream.rangeClosed(1, programme.lastAttemptOf(List.of(start.player())))
                        .filter(attempt -> ContestIds.game(programme.setup().game(), contest, start.player(), attempt)
                                .equals(game))
                        .findFirst()
                        .ifPresent(attempt -> cells.put("attempt", attempt));
            });
        }
        return cells;
    }

    private Optional<Programme> read(String contest) {
        List<LoggedEvent> stream = log.stream(contest);
        if (stream.isEmpty()) {
            return Optional.empty();
        }
        var programme = new Programme((Terms) stream.get(0).event());
        for (LoggedEvent logged : stream) {
            if (logged.event() instanceof ContestEvent event) {
                programme.evolve(event, logged.time());
            }
        }
        return Optional.of(programme);
    }
}
