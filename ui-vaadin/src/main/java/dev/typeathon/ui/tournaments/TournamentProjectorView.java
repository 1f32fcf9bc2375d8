package dev.typeathon.ui.tournaments;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.dependency.Uses;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.query.tournaments.TournamentState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.contests.ProjectorView;

/** {@code /tournaments/{code}/projector}. It shows only what everyone may see, so the machine at the front needs no login. */
@Route("tournaments/:code/projector")
@PageTitle("Projector · Type-A-Thon")
@OpenTo(Audience.EVERYONE)
public final class TournamentProjectorView extends Main implements BeforeEnterObserver {
    @Tag("tournament-projector")
    @Uses(ProjectorView.ProjectorScreen.class)
    @JsModule("context://js/tournaments/projector.js")
    @StyleSheet("context://css/tournaments/projector.css")
    static final class TournamentScreen extends Component {
        TournamentScreen(String code, boolean organiser) {
            getElement().setAttribute("data-code", code).setAttribute("data-organiser", organiser);
        }
    }

    private final transient Tournaments tournaments;

    TournamentProjectorView(Tournaments tournaments) {
        this.tournaments = tournaments;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        String code = tournaments.glance(entry.getRouteParameters().get("code").orElse(""), TournamentState::code);
        removeAll();
        add(new TournamentScreen(code, Caller.current().organiser()));
    }
}
