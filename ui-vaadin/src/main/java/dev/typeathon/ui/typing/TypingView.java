package dev.typeathon.ui.typing;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.content.Library;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

/** {@code /}: a text, ready to be typed. */
@Route(value = "", layout = Frame.class)
@PageTitle("Type-A-Thon")
@OpenTo(Audience.GUESTS)
public final class TypingView extends Div {
    TypingView(Library library) {
        addClassName("page");
        add(new TypingPage(library, Caller.current()));
    }
}
