package dev.typeathon.query.boards;

import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.List;
import java.util.function.UnaryOperator;

/** Keeps the boards in step with a player's scores. */
public final class BoardWriter {
    /** Rows come first: whoever sees a new head must find its rows. */
    public static final List<Shelf<?>> SHELVES = List.of(BoardRow.SHELF, BoardHead.SHELF);

    private BoardWriter() {}

    public static void replace(Batch batch, List<BoardRow> before, List<BoardRow> after) {
        for (BoardRow row : before) {
            if (after.stream().noneMatch(kept -> kept.key().equals(row.key()))) {
                batch.delete(BoardRow.SHELF, row.key());
                changeHead(batch, row, BoardHead::shortened);
            }
        }
        for (BoardRow row : after) {
            if (!before.contains(row)) {
                batch.put(BoardRow.SHELF, row.key(), row);
                changeHead(batch, row, head -> head.changed(row.player()));
            }
        }
    }

    private static void changeHead(Batch batch, BoardRow row, UnaryOperator<BoardHead> change) {
        BoardId board = row.score().boardId();
        batch.put(BoardHead.SHELF, board.key(), change.apply(BoardHead.of(batch, board)));
    }
}
