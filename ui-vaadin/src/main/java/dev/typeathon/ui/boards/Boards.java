package dev.typeathon.ui.boards;

import dev.typeathon.query.BadQuery;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.BoardId;
import dev.typeathon.query.boards.Leaderboards;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.PerGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** What the leaderboards' page and their routes have in common. */
@Service
class Boards {
    static final int LONGEST_PACK = 100;

    private final List<Board> all;
    private final Leaderboards leaderboards;

    Boards(PerGame<List<Board>> boards, Leaderboards leaderboards) {
        all = boards.all().stream().flatMap(List::stream).toList();
        this.leaderboards = leaderboards;
    }

    /** In the order of the kinds of game. */
    List<Board> all() {
        return all;
    }

    Optional<Board> named(String name) {
        return all.stream().filter(board -> board.name().equals(name)).findFirst();
    }

    /** The packs that have a part of a board to themselves, by the board's name. */
    Map<String, List<String>> packs() {
        return leaderboards.packBoards().stream()
                .collect(Collectors.groupingBy(BoardId::board, Collectors.mapping(BoardId::pack, Collectors.toList())));
    }

    /** @param pack empty for the whole board */
    BoardPage page(Board board, String pack, String search, Paging paging, Caller caller) {
        if (pack.length() > LONGEST_PACK) {
            throw new BadQuery("A pack's name has at most %d characters.".formatted(LONGEST_PACK));
        }
        Ranking ranking = leaderboards.ranking(new BoardId(board.name(), pack.isEmpty() ? null : pack));
        Paged<Place> found = ranking.page(search, paging);
        Optional<Place> own = caller.account().flatMap(account -> ranking.placeOf(account.id()));
        return new BoardPage(found.rows(), found.total(), own.orElse(null));
    }
}
