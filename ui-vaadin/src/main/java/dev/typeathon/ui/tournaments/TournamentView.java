package dev.typeathon.ui.tournaments;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.dependency.Uses;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.tournaments.TournamentEntry;
import dev.typeathon.query.tournaments.TournamentPhase;
import dev.typeathon.query.tournaments.TournamentState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.contests.ContestView;
import dev.typeathon.ui.contests.WayIn;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.players.Door;
import java.util.List;

/** {@code /tournaments/{code}}: the way in, the lobby, each stage in its turn, and the overall table. */
@Route(value = "tournaments/:code", layout = Frame.class)
@OpenTo(Audience.EVERYONE)
public final class TournamentView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    @Tag("tournament-page")
    @Uses(ContestView.ContestPage.class)
    @JsModule("context://js/tournaments/page.js")
    @StyleSheet("context://css/tournaments/page.css")
    static final class TournamentPage extends Component {
        TournamentPage(String code, Caller caller) {
            getElement()
                    .setAttribute("data-code", code)
                    .setAttribute("data-player", caller.account().isPresent())
                    .setAttribute(
                            "data-person", caller.account().map(Account::id).orElse(""))
                    .setAttribute("data-organiser", caller.organiser());
        }
    }

    private final transient Tournaments tournaments;
    private final transient TournamentEntry entries;
    private final transient Door door;
    private final transient Site site;
    private String name = "";

    TournamentView(Tournaments tournaments, TournamentEntry entries, Door door, Site site) {
        this.tournaments = tournaments;
        this.entries = entries;
        this.door = door;
        this.site = site;
        addClassNames("page", "tournament");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        String code = tournaments.glance(entry.getRouteParameters().get("code").orElse(""), TournamentState::code);
        Caller caller = Caller.current();
        name = tournaments.glance(code, TournamentState::name);
        removeAll();
        add(new H1(name));
        if (caller.account().isEmpty()
                && tournaments.glance(code, TournamentState::phase) != TournamentPhase.FINISHED) {
            add(wayIn(code));
        }
        add(new TournamentPage(code, caller));
    }

    @Override
    public String getPageTitle() {
        return name + " · Type-A-Thon";
    }

    private Component wayIn(String code) {
        String path = Tournaments.pathOf(code);
        if (site.membersOnly() || !tournaments.glance(code, TournamentState::nicknames)) {
            return WayIn.byAccount("tournament", path);
        }
        var team = new Select<String>();
        List<String> teams = tournaments.glance(code, TournamentState::teams);
        team.setLabel("Team");
        team.setItems(teams);
        team.setEmptySelectionAllowed(true);
        team.setEmptySelectionCaption("No team");
        team.setVisible(!teams.isEmpty());
        return WayIn.byNickname(
                door, path, nickname -> entries.joinAs(tournaments.idOf(code), nickname, team.getValue()), team);
    }
}
