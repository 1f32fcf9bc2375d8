package dev.typeathon.ui.profile;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableRow;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.players.Profile;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.TableCells;
import java.time.ZoneId;
import java.util.List;

/** A player's games, the latest first, each linked to its replay. */
final class GameHistory extends Div {
    private static final int ROWS = 10;

    private final transient Profiles profiles;
    private final String player;
    private final NativeTable table = new NativeTable();
    private final Pager pager = new Pager(this::turnTo);
    private transient List<PastGame> games = List.of();
    private ZoneId zone = ZoneId.systemDefault();

    GameHistory(Profiles profiles, Profile profile) {
        this.profiles = profiles;
        player = profile.name();
        table.addClassNames("table", "history");
        table.getElement().setAttribute("aria-label", "History");
        table.getHead()
                .add(new NativeTableRow(
                        TableCells.heading("Game"),
                        TableCells.heading("Pace", "wide-only"),
                        TableCells.heading("Result", "number"),
                        TableCells.heading("When", "number", "wide-only")));
        addClassName("stack");
        add(table, pager);
        show(profile, 0);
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

    private void turnTo(int page) {
        show(profiles.named(player), page);
    }

    private void show(Profile profile, int page) {
        var paging = new Paging(ROWS, page * ROWS);
        Paged<PastGame> found = profiles.history(profile, paging);
        games = found.rows();
        draw();
        pager.show(paging, found.total());
    }

    private void draw() {
        table.getBody().removeAll();
        games.forEach(game -> table.getBody().add(line(game)));
    }

    private NativeTableRow line(PastGame game) {
        NativeTableCell title = TableCells.of(Parts.link("/games/" + game.id(), game.title()));
        game.whyItDoesNotCount().ifPresent(reason -> title.add(Parts.text("badge", reason)));
        return new NativeTableRow(
                title,
                TableCells.of(new Sparkline(game.series()), "wide-only"),
                TableCells.text(game.result(), "number"),
                TableCells.text(Moments.spell(game.endedAt(), zone), "number", "muted", "wide-only"));
    }
}
