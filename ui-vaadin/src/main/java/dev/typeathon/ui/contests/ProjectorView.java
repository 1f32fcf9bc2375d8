package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;

/** {@code /contests/{code}/projector}. It shows no text and no full name, so the machine at the front needs no login. */
@Route("contests/:code/projector")
@PageTitle("Projector · Type-A-Thon")
@OpenTo(Audience.EVERYONE)
public final class ProjectorView extends Main implements BeforeEnterObserver {
    @Tag("contest-projector")
    @JsModule("context://js/contests/projector.js")
    @StyleSheet("context://css/projector.css")
    public static final class ProjectorScreen extends Component {
        ProjectorScreen(Terms terms, boolean holds) {
            getElement()
                    .setAttribute("data-code", terms.code())
                    .setAttribute("data-game", terms.game().label())
                    .setAttribute("data-organiser", holds);
        }
    }

    private final transient Contests contests;

    ProjectorView(Contests contests) {
        this.contests = contests;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        Terms terms = contests.glance(entry.getRouteParameters().get("code").orElse(""), ContestState::setup);
        removeAll();
        add(new ProjectorScreen(terms, contests.glance(terms.code(), Caller.current()::holds)));
    }
}
