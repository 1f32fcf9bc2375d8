package dev.typeathon.query.boards;

import dev.typeathon.query.store.Shelf;
import java.util.Comparator;

/**
 * @param nameKey the name as searches compare it
 * @param registered the log position of the player's registration
 */
public record BoardRow(String player, String name, String nameKey, long registered, Score score) {
    static final String BOARD = "board";
    static final Shelf<BoardRow> SHELF = Shelf.of("board-rows", BoardRow.class)
            .indexedBy(BOARD, row -> row.score().boardId().key());

    static final Comparator<BoardRow> BEST_FIRST = Comparator.<BoardRow, Boolean>comparing(
                    row -> row.score.games() == 0)
            .thenComparingDouble(row -> -row.score.value())
            .thenComparingDouble(row -> -row.score.tieBreak())
            .thenComparingLong(BoardRow::registered);

    String key() {
        return score.boardId().rowKey(player);
    }
}
