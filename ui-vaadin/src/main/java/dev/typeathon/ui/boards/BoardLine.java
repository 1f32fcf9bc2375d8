package dev.typeathon.ui.boards;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Score;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.TableCells;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of a leaderboard. It changes its texts in place, so that Vaadin sends no more than what differs. */
final class BoardLine extends NativeTableRow {
    private static final int MEDALS = 3;
    private static final String NONE = "–";

    private final transient Board board;
    private final Span rank = new Span();
    private final Anchor player = Parts.link("", "");
    private final NativeTableCell playerCell = TableCells.of(player, "board-player");
    private final NativeTableCell scoreCell = TableCells.text("", "number", "board-score");
    private final transient List<NativeTableCell> details;
    private final NativeTableCell games = TableCells.text("", "number", "wide-only");
    private transient List<String> badges = List.of();
    private @Nullable Anchor replay;

    BoardLine(Board board) {
        this.board = board;
        details = board.columns().stream()
                .map(column -> TableCells.text("", "number"))
                .toList();
        add(TableCells.of(rank, "board-rank"), playerCell, scoreCell);
        details.forEach(this::add);
        add(games);
    }

    void show(Place place, boolean own) {
        Score score = place.row().score();
        boolean played = score.games() > 0;
        setClassName("own", own);
        rank.setText(String.valueOf(place.rank()));
        for (int medal = 1; medal <= MEDALS; medal++) {
            rank.setClassName("medal-" + medal, played && place.rank() == medal);
        }
        player.setText(place.row().name());
        player.setHref(Parts.profileOf(place.row().name()));
        showBadges(own, played && Objects.equals(score.details().get("provisional"), true));
        showScore(
                played ? Figures.fixed(score.value(), board.decimals()) : NONE,
                score.details().get("game"));
        for (int index = 0; index < details.size(); index++) {
            details.get(index).setText(played ? detail(score, board.columns().get(index)) : NONE);
        }
        games.setText(String.valueOf(score.games()));
    }

    Stream<Anchor> links() {
        return Stream.concat(Stream.of(player), Stream.ofNullable(replay));
    }

    private void showBadges(boolean own, boolean provisional) {
        List<String> wanted = Stream.of(own ? "you" : "", provisional ? "provisional" : "")
                .filter(badge -> !badge.isEmpty())
                .toList();
        if (!wanted.equals(badges)) {
            badges = wanted;
            playerCell.remove(playerCell.getChildren().skip(1).toList());
            wanted.forEach(badge -> playerCell.add(Parts.text("badge", badge)));
        }
    }

    /** A score that one game set links to that game's replay. */
    private void showScore(String figure, @Nullable Object game) {
        if (game == null) {
            replay = null;
            scoreCell.setText(figure);
            return;
        }
        if (replay == null) {
            replay = Parts.link("", "");
            replay.setTitle("Replay");
            scoreCell.removeAll();
            scoreCell.add(replay);
        }
        replay.setText(figure);
        replay.setHref("/games/" + game);
    }

    private static String detail(Score score, Board.Column column) {
        Object value = score.details().get(column.detail());
        return value instanceof Number number
                ? Figures.fixed(number.doubleValue(), column.decimals()) + column.unit()
                : Objects.toString(value, "");
    }
}
