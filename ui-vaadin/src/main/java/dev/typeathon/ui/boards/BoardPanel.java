package dev.typeathon.ui.boards;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.Poller;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open leaderboard with its search, its packs and its pages, kept up to date. */
final class BoardPanel extends Section {
    private static final int TYPING_PAUSE_MILLIS = 150;

    private final transient Boards boards;
    private final transient Consumer<BoardAddress> moved;
    private final Span about = Parts.text("muted board-about", "");
    private final Div packChoice = new Div();
    private final Text problem = new Text("");
    private final Div notice = new Div();
    private final Span provisional = Parts.text(
            "muted board-note", "Provisional: fewer than ten games so far, so this average can still change a lot.");
    private final Pager pager;
    private BoardTable table;
    private transient BoardAddress address;
    private transient @Nullable BoardPage drawn;
    private boolean packsListed;

    /** @param moved is told when another board, pack, search or page is shown */
    BoardPanel(Boards boards, BoardAddress first, Consumer<BoardAddress> moved) {
        this.boards = boards;
        this.moved = moved;
        address = first;
        about.setText(first.board().about());
        table = new BoardTable(first.board());
        pager = new Pager(page -> go(address.withPage(page)));
        addClassNames("card", "board-panel");
        add(Parts.box("row spread", about, Parts.box("board-filters", packChoice, searchField())));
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
        packChoice.removeAll();
        packsListed = false;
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
        moved.accept(wanted);
        refresh();
    }

    /** A failure leaves the last rows standing under its message, and the next poll tries again. */
    private void refresh() {
        try {
            Board board = address.board();
            if (!packsListed) {
                offer(boards.packs().getOrDefault(board.name(), List.of()));
            }
            BoardPage page = boards.page(board, address.pack(), address.search(), address.paging(), Caller.current());
            problem.setText("");
            BoardAddress reached = address.within(page.total());
            if (!reached.equals(address)) {
                go(reached);
            } else if (!page.equals(drawn)) {
                draw(page);
            }
        } catch (Unavailable away) {
            problem.setText(away.getMessage());
        }
    }

    private void offer(List<String> packs) {
        packsListed = true;
        if (!address.pack().isEmpty() && !packs.contains(address.pack())) {
            address = address.withPack("");
        }
        if (!packs.isEmpty()) {
            var choice = new Select<String>();
            choice.setAriaLabel("Pack");
            choice.setItems(Stream.concat(Stream.of(""), packs.stream()).toList());
            choice.setItemLabelGenerator(pack -> pack.isEmpty() ? "All packs" : pack);
            choice.setValue(address.pack());
            choice.addValueChangeListener(chosen -> go(address.withPack(Objects.toString(chosen.getValue(), ""))));
            packChoice.add(choice);
        }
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
