package dev.typeathon.ui.profile;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableRow;
import dev.typeathon.command.games.GameHiding;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.players.Profile;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.TableCells;
import java.time.ZoneId;
import java.util.List;
import java.util.function.IntConsumer;

/** A player's games, the latest first, each linked to its replay. The page that it shows is in the address. */
final class GameHistory extends Div {
    private static final int ROWS = 10;

    private final transient Profiles profiles;
    private final transient GameHiding hiding;
    private final transient IntConsumer afterHiding;
    private final String player;
    private final boolean own;
    private final NativeTable table = new NativeTable();
    private final Pager pager = new Pager(this::turnTo);
    private transient List<PastGame> games = List.of();
    private ZoneId zone = ZoneId.systemDefault();
    private int page;

    /**
     * @param page counted from 0; one past the end is the last
     * @param afterHiding is given the open page when the player has hidden a game
     */
    GameHistory(Profiles profiles, GameHiding hiding, Profile profile, int page, IntConsumer afterHiding) {
        this.profiles = profiles;
        this.hiding = hiding;
        this.afterHiding = afterHiding;
        player = profile.name();
        own = Caller.current().is(profile.career().id());
        table.addClassNames("table", "history");
        table.getElement().setAttribute("aria-label", "History");
        var headings = new NativeTableRow(
                TableCells.heading("Game"),
                TableCells.heading("Pace", "wide-only"),
                TableCells.heading("Result", "number"),
                TableCells.heading("When", "number", "wide-only"));
        if (own) {
            headings.add(TableCells.heading("Privacy", "number"));
        }
        table.getHead().add(headings);
        addClassName("stack");
        add(table, pager);
        show(profile, page);
    }

    /** The times are on the server's clock only until the browser has named its own. */
    @Override
    protected void onAttach(AttachEvent attached) {
        attached.getUI().getPage().retrieveExtendedClientDetails(browser -> {
            String named = browser.getTimeZoneId();
            if (ZoneId.getAvailableZoneIds().contains(named)
                    && !ZoneId.of(named).getRules().equals(zone.getRules())) {
                zone = ZoneId.of(named);
                draw();
            }
        });
    }

    private void turnTo(int wanted) {
        show(profiles.named(player, Caller.current()), wanted);
        String address = Parts.profileOf(player).substring(1) + (page == 0 ? "" : "?page=" + (page + 1));
        UI.getCurrent().getPage().getHistory().replaceState(null, address);
    }

    private void show(Profile profile, int wanted) {
        page = Math.max(0, Math.min(wanted, (profile.career().games().size() - 1) / ROWS));
        var paging = new Paging(ROWS, page * ROWS);
        Paged<PastGame> found = profiles.history(profile, paging, Caller.current());
        games = found.rows();
        draw();
        pager.show(paging, found.total());
    }

    private void draw() {
        table.getBody().removeAll();
        games.forEach(game -> table.getBody().add(line(game)));
    }

    private NativeTableRow line(PastGame game) {
        String when = Moments.spell(game.endedAt(), zone);
        NativeTableCell title = TableCells.of(Parts.link("/games/" + game.id(), game.title()));
        game.labels().forEach(label -> title.add(Parts.text("badge", label)));
        title.add(Parts.text("muted history-when", when));
        var row = new NativeTableRow(
                title,
                TableCells.of(new Sparkline(game.series()), "wide-only"),
                TableCells.text(game.result(), "number"),
                TableCells.text(when, "number", "muted", "wide-only"));
        if (own) {
            Component control = game.canBeHidden()
                    ? new HideButton(hiding, game.id(), game.title() + ", " + when, () -> afterHiding.accept(page))
                    : new Text("");
            row.add(TableCells.of(control, "number", "history-hide"));
        }
        return row;
    }
}
