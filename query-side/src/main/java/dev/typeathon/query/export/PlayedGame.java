package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's whole stream, and where it stands with the organisers.
 *
 * @param shared the cells that are the same in all its rows, by column
 * @param setAside whether its word list has been marked as practice
 * @param withheld whether its keys are to be left out
 */
record PlayedGame(
        List<LoggedEvent> stream,
        GameCells cells,
        Map<String, @Nullable Object> shared,
        ReviewStatus review,
        boolean setAside,
        boolean withheld) {
    private static final List<String> LEADING = List.of("game", "kind", "player", "mode");
    private static final List<String> TRAILING =
            List.of("pack", "seconds", "punctuation", "practice", "contestCode", "attempt", "playerId");

    /** The columns of a table with many rows to a game: its own, between those that tell games apart. */
    static List<String> columnsAround(String... own) {
        return Stream.of(LEADING, List.of(own), TRAILING).flatMap(List::stream).toList();
    }

    /** A row for {@link #columnsAround}. */
    static List<@Nullable Object> rowAround(Map<String, @Nullable Object> shared, @Nullable Object... own) {
        var row = new ArrayList<@Nullable Object>(LEADING.size() + own.length + TRAILING.size());
        LEADING.forEach(column -> row.add(shared.get(column)));
        row.addAll(Arrays.asList(own));
        TRAILING.forEach(column -> row.add(shared.get(column)));
        return row;
    }

    LoggedEvent first() {
        return stream.get(0);
    }

    Optional<LoggedEvent> end() {
        return Optional.of(stream.get(stream.size() - 1)).filter(last -> last.event() instanceof GameEnded);
    }

    List<DomainEvent> events() {
        return stream.stream().map(LoggedEvent::event).toList();
    }
}
