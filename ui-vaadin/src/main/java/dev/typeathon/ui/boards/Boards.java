package dev.typeathon.ui.boards;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.events.LocalDays;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.BoardId;
import dev.typeathon.query.boards.Field;
import dev.typeathon.query.boards.Leaderboards;
import dev.typeathon.query.boards.Narrowing;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.KeptPupils;
import dev.typeathon.ui.frame.PerGame;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** What the leaderboards' page and their routes have in common. */
@Service
class Boards {
    static final int LONGEST_PACK = 100;
    static final String NOT_YOUR_CLASS =
            "That is no class of yours. A class's board is for its pupils and teachers, and for organisers.";

    private final List<Board> all;
    private final Leaderboards leaderboards;
    private final Classes classes;
    private final KeptPupils kept;
    private final InstantSource clock;

    Boards(
            PerGame<List<Board>> boards,
            Leaderboards leaderboards,
            Classes classes,
            KeptPupils kept,
            InstantSource clock) {
        all = boards.all().stream().flatMap(List::stream).toList();
        this.leaderboards = leaderboards;
        this.classes = classes;
        this.kept = kept;
        this.clock = clock;
    }

    /** In the order of the kinds of game. */
    List<Board> all() {
        return all;
    }

    Optional<Board> named(String name) {
        return all.stream().filter(board -> board.name().equals(name)).findFirst();
    }

    /** The word lists that a board can be narrowed to, or the packs that have a part of it to themselves. */
    List<String> packs(Board board, Caller caller) {
        if (board.narrowsByWordList()) {
            var field = new Field(null, kept.from(caller));
            return leaderboards
                    .ranking(new BoardId(board.name(), null), Narrowing.NONE, field)
                    .packs();
        }
        return leaderboards.packBoards().stream()
                .filter(part -> part.board().equals(board.name()))
                .flatMap(part -> Stream.ofNullable(part.pack()))
                .toList();
    }

    /** Those that the caller can narrow a board to, in the order of their names. */
    List<SchoolClass> classes(Caller caller) {
        return classes.all().stream().filter(group -> isOpenTo(caller, group)).toList();
    }

    /** @throws Refusal if the class is not one of the caller's */
    BoardPage page(Board board, Filters filters, String search, Paging paging, Caller caller) {
        check(board, filters);
        boolean ownRows = !board.narrowsByWordList() && !filters.pack().isEmpty();
        Ranking ranking = leaderboards.ranking(
                new BoardId(board.name(), ownRows ? filters.pack() : null),
                new Narrowing(
                        board.daily() ? LocalDays.dayOf(clock.instant()).toString() : filters.mode(),
                        ownRows ? "" : filters.pack(),
                        filters.thisWeek() ? LocalDays.weekOf(clock.instant()) : null),
                new Field(filters.group().isEmpty() ? null : classOf(filters.group(), caller), kept.from(caller)));
        Paged<Place> found = ranking.page(search, paging);
        Optional<Place> own = caller.account().flatMap(account -> ranking.placeOf(account.id()));
        return new BoardPage(found.rows(), found.total(), own.orElse(null));
    }

    private static void check(Board board, Filters filters) {
        if (filters.pack().length() > LONGEST_PACK) {
            throw new BadQuery("A pack's name has at most %d characters.".formatted(LONGEST_PACK));
        }
        if (!filters.mode().isEmpty() && board.mode(filters.mode()).isEmpty()) {
            String modes = board.modes().stream().map(Board.Mode::name).collect(Collectors.joining(", "));
            throw new BadQuery(
                    modes.isEmpty()
                            ? "The %s board has no modes.".formatted(board.name())
                            : "The modes of the %s board are %s.".formatted(board.name(), modes));
        }
        if (filters.thisWeek() && !board.weekly()) {
            throw new BadQuery("The %s board cannot be narrowed to a week.".formatted(board.name()));
        }
    }

    /** An unknown class is refused as somebody else's is. */
    private SchoolClass classOf(String id, Caller caller) {
        return classes.find(id)
                .filter(group -> isOpenTo(caller, group))
                .orElseThrow(() -> Refusal.unknown(NOT_YOUR_CLASS));
    }

    private static boolean isOpenTo(Caller caller, SchoolClass group) {
        return caller.asStaff().filter(staff -> staff.runs(group)).isPresent()
                || caller.account()
                        .filter(account -> group.pupils().contains(account.id()))
                        .isPresent();
    }
}
