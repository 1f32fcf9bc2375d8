package dev.typeathon.ui.boards;

import com.vaadin.flow.component.Text;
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

/**
 * One line of a leaderboard. It keeps its text nodes and changes them in place, so that Vaadin sends only what differs:
 * setting an element's text would send a new node.
 */
final class BoardLine extends NativeTableRow {
    private static final int MEDALS = 3;
    private static final String NONE = "–";

    private final transient Board board;
    private final Text rank = new Text("");
    private final Span medal = new Span(rank);
    private final Text name = new Text("");
    private final Anchor player = linkAround(name);
    private final NativeTableCell playerCell = TableCells.of(player, "board-player");
    private final Text figure = new Text("");
    private final NativeTableCell scoreCell = TableCells.of(figure, "number", "board-score");
    private final transient List<Text> details;
    private final Text games = new Text("");
    private transient List<String> badges = List.of();
    private @Nullable Anchor replay;
    private transient @Nullable Place shown;

    BoardLine(Board board) {
        this.board = board;
        details = board.columns().stream().map(column -> new Text("")).toList();
        add(TableCells.of(medal, "board-rank"), playerCell, scoreCell);
        details.forEach(detail -> add(TableCells.of(detail, "number")));
        add(TableCells.of(games, "number", "wide-only"));
    }

    void show(Place place, boolean own) {
        if (place.equals(shown) && own == hasClassName("own")) {
            return;
        }
        shown = place;
        Score score = place.row().score();
        boolean played = score.games() > 0;
        setClassName("own", own);
        rank.setText(String.valueOf(place.rank()));
        for (int metal = 1; metal <= MEDALS; metal++) {
            medal.setClassName("medal-" + metal, played && place.rank() == metal);
        }
        name.setText(place.row().name());
        player.setHref(Parts.profileOf(place.row().name()));
        showBadges(own, isProvisional(place));
        figure.setText(played ? Figures.fixed(unrounded(score, "score", score.value()), board.decimals()) : NONE);
        linkScoreTo(score.details().get("game"));
        for (int index = 0; index < details.size(); index++) {
            Board.Column column = board.columns().get(index);
            boolean isText = score.details().get(column.detail()) instanceof String;
            details.get(index).setText(played ? detail(score, column) : NONE);
            details.get(index).getParent().ifPresent(cell -> cell.setClassName("board-text", isText));
        }
        games.setText(String.valueOf(score.games()));
    }

    static boolean isProvisional(Place place) {
        Score score = place.row().score();
        return score.games() > 0 && Objects.equals(score.details().get("provisional"), true);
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
    private void linkScoreTo(@Nullable Object game) {
        if (game != null) {
            if (replay == null) {
                replay = linkAround(figure);
                replay.setTitle("Replay");
                scoreCell.add(replay);
            }
            replay.setHref("/games/" + game);
        } else if (replay != null) {
            scoreCell.add(figure);
            scoreCell.remove(replay);
            replay = null;
        }
    }

    private static Anchor linkAround(Text text) {
        Anchor link = Parts.link("", "");
        link.add(text);
        return link;
    }

    private static double unrounded(Score score, String name, Number ranked) {
        return ((Number) score.details().getOrDefault(Score.UNROUNDED + name, ranked)).doubleValue();
    }

    private static String detail(Score score, Board.Column column) {
        Object value = score.details().get(column.detail());
        return value instanceof Number number
                ? Figures.fixed(unrounded(score, column.detail(), number), column.decimals()) + column.unit()
                : Objects.toString(value, "");
    }
}
