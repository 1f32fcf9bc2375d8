package dev.typeathon.ui.typing;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

/** {@code /ladder}: lessons for beginners, from the home row on. */
@Route(value = "ladder", layout = Frame.class)
@PageTitle("Ladder")
@OpenTo(Audience.GUESTS)
public final class LadderView extends Div {

    LadderView() {
        addClassName("page");
        add(new LadderPage(Caller.current()));
    }
}
