package dev.typeathon.ui.boards;

import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.Ranking;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What the leaderboards' page shows. All of it is in the address, so that it can be shared and outlives the session.
 *
 * @param pack empty for the whole board
 * @param search cut to the length that a search may have
 * @param page counted from 0 here, and from 1 in the address
 */
record BoardAddress(Board board, String pack, String search, int page) {
    private static final int ROWS = 20;
    private static final Pattern PAGE_NUMBER = Pattern.compile("[1-9][0-9]{0,5}");

    BoardAddress {
        search = search.substring(0, Math.min(search.length(), Ranking.LONGEST_SEARCH));
    }

    /** An unknown board, or a page that is no number, is the first. */
    static BoardAddress of(QueryParameters query, List<Board> boards) {
        String name = query.getSingleParameter("board").orElse("");
        return new BoardAddress(
                boards.stream()
                        .filter(board -> board.name().equals(name))
                        .findFirst()
                        .orElse(boards.get(0)),
                query.getSingleParameter("pack").orElse(""),
                query.getSingleParameter("search").orElse(""),
                query.getSingleParameter("page")
                        .filter(PAGE_NUMBER.asMatchPredicate())
                        .map(number -> Integer.parseInt(number) - 1)
                        .orElse(0));
    }

    /** Without the parts that are at their defaults. */
    QueryParameters query() {
        var parts = new HashMap<>(Map.of(
                "board", board.name(), "pack", pack, "search", search, "page", page == 0 ? "" : "" + (page + 1)));
        parts.values().removeIf(String::isEmpty);
        return QueryParameters.simple(parts);
    }

    Paging paging() {
        return new Paging(ROWS, page * ROWS);
    }

    /** The search stays, so that one player can be followed from board to board. */
    BoardAddress withBoard(Board chosen) {
        return new BoardAddress(chosen, "", search, 0);
    }

    BoardAddress withPack(String chosen) {
        return new BoardAddress(board, chosen, search, 0);
    }

    BoardAddress withSearch(String text) {
        return new BoardAddress(board, pack, text, 0);
    }

    BoardAddress withPage(int wanted) {
        return new BoardAddress(board, pack, search, wanted);
    }

    /** The last page, if a list of this length does not reach this one. */
    BoardAddress within(int total) {
        return withPage(Math.min(page, Math.max(0, total - 1) / ROWS));
    }
}
