package dev.typeathon.ui.boards;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.command.Refusal;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.Poller;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The open leaderboard with its search, its filters and its pages, kept up to date. */
final class BoardPanel extends Section {
    private static final int TYPING_PAUSE_MILLIS = 150;

    private final transient Boards boards;
    private final transient Consumer<BoardAddress> moved;
    private final Span about = Parts.text("muted board-about", "");
    private final Span withheld = Parts.text("muted board-note", Boards.NOT_YOUR_CLASS + " Everyone is shown.");
    private final FilterBar filterBar;
    private final Text problem = new Text("");
    private final Div notice = new Div();
    private final Span provisional = Parts.text(
            "muted board-note", "Provisional: fewer than ten games so far, so this average can still change a lot.");
    private final Pager pager;
    private BoardTable table;
    private transient BoardAddress address;
    private transient @Nullable BoardPage drawn;
    private transient @Nullable Choices choices;

    /** @param moved is told when another board, filter, search or page is shown */
    BoardPanel(Boards boards, BoardAddress first, Consumer<BoardAddress> moved) {
        this.boards = boards;
        this.moved = moved;
        address = first;
        about.setText(first.board().about());
        table = new BoardTable(first.board());
        pager = new Pager(page -> go(address.withPage(page)));
        filterBar = new FilterBar(filters -> go(address.withFilters(filters)));
        addClassNames("card", "board-panel");
        add(Parts.box("board-filters", filterBar, searchField()), about, withheld);
        withheld.setVisible(false);
        add(new Poller(this::refresh), Parts.status("problem", problem), notice, provisional, table, pager);
        provisional.setVisible(false);
        refresh();
    }

    void turnTo(Board board) {
        var empty = new BoardTable(board);
        replace(table, empty);
        table = empty;
        about.setText(board.about());
        notice.removeAll();
        provisional.setVisible(false);
        pager.setVisible(false);
        filterBar.removeAll();
        choices = null;
        go(address.withBoard(board));
    }

    private TextField searchField() {
        var search = new TextField();
        search.setPlaceholder("Find a player");
        search.setAriaLabel("Find a player");
        search.setMaxLength(Ranking.LONGEST_SEARCH);
        search.setClearButtonVisible(true);
        search.setValue(address.search());
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.setValueChangeTimeout(TYPING_PAUSE_MILLIS);
        search.addValueChangeListener(typed -> go(address.withSearch(typed.getValue())));
        return search;
    }

    private void go(BoardAddress wanted) {
        address = wanted;
        drawn = null;
        withheld.setVisible(false);
        moved.accept(wanted);
        refresh();
    }

    /** A failure leaves the last rows standing under its message, and the next poll tries again. */
    private void refresh() {
        try {
            Choices offered = choices == null ? offer() : choices;
            BoardPage page = boards.page(
                    address.board(), address.filters(), address.search(), address.paging(), Caller.current());
            problem.setText("");
            BoardAddress reached = address.within(page.total());
            if (!reached.equals(address)) {
                go(reached);
            } else if (!page.equals(drawn)) {
                about.setText(offered.about(address.filters()));
                draw(page);
            }
        } catch (Unavailable away) {
            problem.setText(away.getMessage());
        } catch (Refusal leftTheClass) {
            // The next poll offers what is left.
            choices = null;
            drawn = null;
            table.show(new BoardPage(List.of(), 0, null));
        }
    }

    private Choices offer() {
        Caller caller = Caller.current();
        var offered = new Choices(address.board(), boards.packs(address.board(), caller), boards.classes(caller));
        Filters nearest = offered.nearest(address.filters());
        withheld.setVisible(!nearest.group().equals(address.filters().group()));
        address = address.withFilters(nearest).withPage(address.page());
        filterBar.offer(offered, nearest);
        choices = offered;
        return offered;
    }

    private void draw(BoardPage page) {
        drawn = page;
        notice.removeAll();
        if (page.total() == 0) {
            notice.add(nobody());
        }
        provisional.setVisible(page.withOwn().stream().anyMatch(BoardLine::isProvisional));
        table.show(page);
        pager.show(address.paging(), page.total());
    }

    private Div nobody() {
        if (!address.search().isBlank()) {
            return Parts.empty("Nobody by that name", "Try a part of it.");
        }
        Anchor play = Parts.link(address.board().playAt(), "Play");
        play.addClassNames("button", "primary");
        Div empty = Parts.empty("Nobody is on this board yet", "First place is there for the taking.");
        empty.add(play);
        return empty;
    }
}
