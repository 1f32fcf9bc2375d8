package dev.typeathon.ui.boards;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

@Route(value = "leaderboards", layout = Frame.class)
@PageTitle("Leaderboards")
@OpenTo(Audience.EVERYONE)
@StyleSheet("context://css/boards.css")
public final class LeaderboardsView extends Div {
    public LeaderboardsView() {
        addClassName("page");
        add(new H1("Leaderboards"), new LiveBoards());
    }

    /** It polls the API and not the view, so an open board takes no session lock and outlives a restart. */
    @Tag("live-boards")
    @JsModule("context://js/boards/live-boards.js")
    static final class LiveBoards extends Component {}
}
