package dev.typeathon.ui.boards;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.Refusal;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.BoardId;
import dev.typeathon.query.boards.Leaderboards;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.query.boards.Score;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Decimals;
import dev.typeathon.ui.frame.PerGame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@OpenTo(Audience.EVERYONE)
class BoardRoutes {
    private static final int LONGEST_PACK = 100;

    private final List<Board> boards;
    private final Leaderboards leaderboards;

    BoardRoutes(PerGame<List<Board>> boards, Leaderboards leaderboards) {
        this.boards = boards.all().stream().flatMap(List::stream).toList();
        this.leaderboards = leaderboards;
    }

    /** @param packs those that have a board of their own */
    record ListedBoard(@JsonUnwrapped Board board, List<String> packs) {}

    record BoardList(List<ListedBoard> boards) {}

    /**
     * @param total the rows that match the search
     * @param own the caller's row, whichever page it is on
     */
    record BoardPage(
            List<Map<String, Object>> rows,
            int total,
            @Nullable Map<String, Object> own) {}

    @GetMapping("/api/leaderboards")
    BoardList boards() {
        List<BoardId> perPack = leaderboards.packBoards();
        return new BoardList(boards.stream()
                .map(board -> new ListedBoard(
                        board,
                        perPack.stream()
                                .filter(id -> id.board().equals(board.name()))
                                .map(BoardId::pack)
                                .toList()))
                .toList());
    }

    @GetMapping("/api/leaderboards/{board}")
    BoardPage board(
            @PathVariable String board,
            @RequestParam(required = false) @Nullable String pack,
            @RequestParam(defaultValue = "") String search,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(limit, offset);
        Ranking ranking = leaderboards.ranking(id(board, pack));
        Paged<Place> page = ranking.page(search, paging);
        return new BoardPage(
                page.rows().stream().map(BoardRoutes::row).toList(),
                page.total(),
                caller.account()
                        .flatMap(account -> ranking.placeOf(account.id()))
                        .map(BoardRoutes::row)
                        .orElse(null));
    }

    private BoardId id(String board, @Nullable String pack) {
        List<String> names = boards.stream().map(Board::name).toList();
        if (!names.contains(board)) {
            throw Refusal.unknown("There is no such board. The boards are %s.".formatted(String.join(", ", names)));
        }
        if (pack != null && pack.length() > LONGEST_PACK) {
            throw new BadQuery("A pack's name has at most %d characters.".formatted(LONGEST_PACK));
        }
        return new BoardId(board, pack == null || pack.isEmpty() ? null : pack);
    }

    private static Map<String, Object> row(Place place) {
        Score score = place.row().score();
        var row = new LinkedHashMap<String, Object>();
        row.put("rank", place.rank());
        row.put("name", place.row().name());
        row.put("score", figure(score.value()));
        row.put("games", score.games());
        score.details().forEach((name, value) -> row.put(name, value instanceof Double real ? figure(real) : value));
        return row;
    }

    /** A whole score is written without a fraction, so that a script can read it as an integer. */
    private static Object figure(double value) {
        double rounded = Decimals.two(value);
        if (rounded == Math.rint(rounded)) {
            return (long) rounded;
        }
        return rounded;
    }
}
