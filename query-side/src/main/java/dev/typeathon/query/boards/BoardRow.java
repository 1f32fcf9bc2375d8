package dev.typeathon.query.boards;

import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import java.util.Comparator;
import java.util.Optional;

/**
 * @param nameKey the name as searches compare it
 * @param registered the log position of the player's registration
 * @param slices what the board ranks when it is narrowed
 */
public record BoardRow(
        String player,
        String name,
        String nameKey,
        long registered,
        Score score,
        @Packed Slices slices) {
    static final String BOARD = "board";
    static final Shelf<BoardRow> SHELF = Shelf.of("board-rows", BoardRow.class)
            .indexedBy(BOARD, row -> row.score().boardId().key());

    static final Comparator<BoardRow> BEST_FIRST = Comparator.<BoardRow, Boolean>comparing(
                    row -> row.score.games() == 0)
            .thenComparingDouble(row -> -row.score.value())
            .thenComparingDouble(row -> -row.score.tieBreak())
            .thenComparingLong(BoardRow::registered);

    /** A row on a board that is never narrowed to some games. */
    public BoardRow(String player, String name, String nameKey, long registered, Score score) {
        this(player, name, nameKey, registered, score, Slices.NONE);
    }

    /** None if the player has no such game. */
    Optional<BoardRow> narrowed(Narrowing narrowing) {
        if (narrowing.equals(Narrowing.NONE)) {
            return Optional.of(this);
        }
        return slices.best(narrowing)
                .map(best -> best.on(score.board(), score.pack()))
                .map(best -> new BoardRow(player, name, nameKey, registered, best));
    }

    String key() {
        return score.boardId().rowKey(player);
    }
}
