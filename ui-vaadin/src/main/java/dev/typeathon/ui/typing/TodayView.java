package dev.typeathon.ui.typing;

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

/** {@code /today}: the text that everyone gets today. */
@Route(value = "today", layout = Frame.class)
@PageTitle("Today's text")
@OpenTo(Audience.PLAYERS)
public final class TodayView extends Div {
    @Tag("today-page")
    @JsModule("context://js/typing/today.js")
    @StyleSheet("context://css/typing.css")
    static final class TodayPage extends Component {}

    TodayView() {
        addClassName("page");
        add(new H1("Today's text"), new TodayPage());
    }
}
