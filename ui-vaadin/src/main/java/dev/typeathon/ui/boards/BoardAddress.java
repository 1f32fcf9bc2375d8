package dev.typeathon.ui.boards;

import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.Ranking;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What the leaderboards' page shows. All of it is in the address, so that it can be shared and outlives the session.
 *
 * @param search cut to the length that a search may have
 * @param page counted from 0 here, and from 1 in the address
 */
record BoardAddress(Board board, Filters filters, String search, int page) {
    private static final int ROWS = 20;
    private static final Pattern PAGE_NUMBER = Pattern.compile("[1-9][0-9]{0,5}");

    BoardAddress {
        search = search.substring(0, Math.min(search.length(), Ranking.LONGEST_SEARCH));
        filters = filters.suiting(board);
    }

    /** An unknown board, or a page that is no number, is the first. */
    static BoardAddress of(QueryParameters query, List<Board> boards) {
        String name = query.getSingleParameter("board").orElse("");
        return new BoardAddress(
                boards.stream()
                        .filter(board -> board.name().equals(name))
                        .findFirst()
                        .orElse(boards.get(0)),
                new Filters(
                        query.getSingleParameter("mode").orElse(""),
                        query.getSingleParameter("pack").orElse(""),
                        query.getSingleParameter("class").orElse(""),
                        query.getSingleParameter("week").orElse("").equals(Filters.THIS_WEEK)),
                query.getSingleParameter("search").orElse(""),
                query.getSingleParameter("page")
                        .filter(PAGE_NUMBER.asMatchPredicate())
                        .map(number -> Integer.parseInt(number) - 1)
                        .orElse(0));
    }

    /** Without the parts that are at their defaults. */
    QueryParameters query() {
        var parts = new LinkedHashMap<String, String>();
        parts.put("board", board.name());
        parts.put("mode", filters.mode());
        parts.put("pack", filters.pack());
        parts.put("class", filters.group());
        parts.put("week", filters.thisWeek() ? Filters.THIS_WEEK : "");
        parts.put("search", search);
        parts.put("page", page == 0 ? "" : "" + (page + 1));
        parts.values().removeIf(String::isEmpty);
        return QueryParameters.simple(parts);
    }

    Paging paging() {
        return new Paging(ROWS, page * ROWS);
    }

    /** The class, the week and the search stay, so that the same players can be followed from board to board. */
    BoardAddress withBoard(Board chosen) {
        return new BoardAddress(chosen, filters.withPack(""), search, 0);
    }

    BoardAddress withFilters(Filters chosen) {
        return new BoardAddress(board, chosen, search, 0);
    }

    BoardAddress withSearch(String text) {
        return new BoardAddress(board, filters, text, 0);
    }

    BoardAddress withPage(int wanted) {
        return new BoardAddress(board, filters, search, wanted);
    }

    /** The last page, if a list of this length does not reach this one. */
    BoardAddress within(int total) {
        return withPage(Math.min(page, Math.max(0, total - 1) / ROWS));
    }
}
