package dev.typeathon.ui.boards;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableRow;
import dev.typeathon.query.boards.Place;
import dev.typeathon.ui.frame.TableCells;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One page of a leaderboard. Its lines stay, and take other places as the ranks change. */
final class BoardTable extends NativeTable {
    private static final String HREF = "event.target.getAttribute('href')";

    private final transient Board board;
    private final transient List<BoardLine> lines = new ArrayList<>();
    private @Nullable String focusedHref;

    BoardTable(Board board) {
        this.board = board;
        addClassNames("table", "board");
        getElement().setAttribute("aria-label", board.title());
        var headings = new NativeTableRow(
                TableCells.heading("Rank", "board-rank"),
                TableCells.heading("Player"),
                TableCells.heading(board.scoreLabel(), "number"));
        board.columns().forEach(column -> headings.add(TableCells.heading(column.label(), "number")));
        headings.add(TableCells.heading("Games", "number", "wide-only"));
        getHead().add(headings);
        getElement()
                .addEventListener(
                        "focusin",
                        in -> focusedHref = in.getEventData().get(HREF).asString())
                .addEventData(HREF);
        getElement().addEventListener("focusout", out -> focusedHref = null);
        setVisible(false);
    }

    void show(BoardPage page) {
        Optional<Anchor> focused = focusedLink();
        List<Place> places = page.withOwn();
        while (lines.size() > places.size()) {
            lines.remove(lines.size() - 1).removeFromParent();
        }
        for (int index = 0; index < places.size(); index++) {
            if (index == lines.size()) {
                lines.add(new BoardLine(board));
                getBody().add(lines.get(index));
            }
            lines.get(index).show(places.get(index), places.get(index).equals(page.own()));
        }
        setVisible(!places.isEmpty());
        // The keyboard's focus follows its link to another line.
        focusedLink()
                .filter(link -> !focused.equals(Optional.of(link)))
                .ifPresent(link -> link.getElement().executeJs("this.focus({preventScroll: true})"));
    }

    private Optional<Anchor> focusedLink() {
        return lines.stream()
                .flatMap(BoardLine::links)
                .filter(link -> link.getHref().equals(focusedHref))
                .findFirst();
    }
}
