package dev.typeathon.query.games;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The documents of the games of one kind that end in a stretch of the log. */
public record EndedGames<D, T>(GameProjection<D, T> kind, Map<String, Game<D>> byId) {
    /** Reading the streams is most of a rebuild's work, and each stands alone, so all cores share it. */
    public static <D, T> EndedGames<D, T> among(List<LoggedEvent> events, GameProjection<D, T> kind, EventLog log) {
        List<LoggedEvent> ends = events.stream()
                .filter(logged -> logged.event() instanceof GameEnded && kind.has(logged.stream()))
                .toList();
        return new EndedGames<>(
                kind,
                ends.parallelStream()
                        .flatMap(end -> kind.project(end, log.stream(end.stream())).stream())
                        .map(game -> GameHidden.isPrivate(game.id(), log) ? game.asHidden() : game)
                        .collect(Collectors.toMap(Game::id, game -> game)));
    }
}
