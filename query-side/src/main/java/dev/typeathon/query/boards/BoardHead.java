package dev.typeathon.query.boards;

import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tells a node that holds a board in memory which rows to read again.
 *
 * @param version how many times a row has changed
 * @param recent the players of the latest changes, oldest first
 */
record BoardHead(BoardId id, long version, @Packed List<String> recent) {
    static final Shelf<BoardHead> SHELF = Shelf.of("board-heads", BoardHead.class);
    private static final int REMEMBERED = 256;

    static BoardHead of(Documents documents, BoardId id) {
        return documents.find(SHELF, id.key()).orElseGet(() -> new BoardHead(id, 0, List.of()));
    }

    BoardHead changed(String player) {
        var players = new ArrayList<>(recent.subList(recent.size() < REMEMBERED ? 0 : 1, recent.size()));
        players.add(player);
        return new BoardHead(id, version + 1, players);
    }

    /** Forgets who changed, because an erased player's id must not stay here. Nodes then read the whole board. */
    BoardHead shortened() {
        return new BoardHead(id, version + 1, List.of());
    }

    /** Empty if that version is too old to tell. */
    Optional<List<String>> changedSince(long earlier) {
        long changes = version - earlier;
        return changes < 0 || changes > recent.size()
                ? Optional.empty()
                : Optional.of(recent.subList(recent.size() - (int) changes, recent.size()));
    }
}
