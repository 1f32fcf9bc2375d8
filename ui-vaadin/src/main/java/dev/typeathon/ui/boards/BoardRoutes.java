package dev.typeathon.ui.boards;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.Refusal;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Score;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Decimals;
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
    private final Boards boards;

    BoardRoutes(Boards boards) {
        this.boards = boards;
    }

    /** @param packs those that it can be narrowed to */
    record ListedBoard(@JsonUnwrapped Board board, List<String> packs) {}

    record ListedClass(String id, String name) {}

    /** @param classes those that the caller can narrow any board to */
    record BoardList(List<ListedBoard> boards, List<ListedClass> classes) {}

    /**
     * @param total the rows that match the search
     * @param own the caller's row, whichever page it is on
     */
    record BoardRows(
            List<Map<String, Object>> rows,
            int total,
            @Nullable Map<String, Object> own) {}

    @GetMapping("/api/leaderboards")
    BoardList boards(Caller caller) {
        return new BoardList(
                boards.all().stream()
                        .map(board -> new ListedBoard(board, boards.packs(board, caller)))
                        .toList(),
                boards.classes(caller).stream()
                        .map(group -> new ListedClass(group.id(), group.name()))
                        .toList());
    }

    @GetMapping("/api/leaderboards/{board}")
    BoardRows board(
            @PathVariable String board,
            @RequestParam(defaultValue = "") String mode,
            @RequestParam(defaultValue = "") String pack,
            @RequestParam(name = "class", defaultValue = "") String group,
            @RequestParam(defaultValue = "") String week,
            @RequestParam(defaultValue = "") String search,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(limit, offset);
        if (!week.isEmpty() && !week.equals(Filters.THIS_WEEK)) {
            throw new Refusal("\"week\" can only be \"%s\".".formatted(Filters.THIS_WEEK));
        }
        var filters = new Filters(mode, pack, group, !week.isEmpty());
        BoardPage page =
                boards.page(boards.named(board).orElseThrow(this::noSuchBoard), filters, search, paging, caller);
        Place own = page.own();
        return new BoardRows(
                page.places().stream().map(BoardRoutes::row).toList(), page.total(), own == null ? null : row(own));
    }

    private Refusal noSuchBoard() {
        List<String> names = boards.all().stream().map(Board::name).toList();
        return Refusal.unknown("There is no such board. The boards are %s.".formatted(String.join(", ", names)));
    }

    private static Map<String, Object> row(Place place) {
        Score score = place.row().score();
        var row = new LinkedHashMap<String, Object>();
        row.put("rank", place.rank());
        row.put("name", place.row().name());
        row.put("score", figure(score.value()));
        row.put("games", score.games());
        score.details().forEach((name, value) -> row.put(name, value instanceof Double real ? figure(real) : value));
        row.keySet().removeIf(name -> name.startsWith(Score.UNROUNDED));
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
