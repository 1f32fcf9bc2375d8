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
    static final class ProjectorScreen extends Component {
        ProjectorScreen(String code, boolean organiser) {
            getElement().setAttribute("data-code", code).setAttribute("data-organiser", organiser);
        }
    }

    private final transient Contests contests;

    ProjectorView(Contests contests) {
        this.contests = contests;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        String code = contests.glance(
                entry.getRouteParameters().get("code").orElse(""),
                state -> state.terms().code());
        removeAll();
        add(new ProjectorScreen(code, Caller.current().organiser()));
    }
}
