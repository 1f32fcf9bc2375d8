package dev.typeathon.ui.frame;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import org.springframework.beans.factory.ObjectProvider;

/** {@code /help}: the rules of each game. */
@Route(value = "help", layout = Frame.class)
@PageTitle("Help · Type-A-Thon")
@OpenTo(Audience.EVERYONE)
public final class HelpView extends Div {
    HelpView(ObjectProvider<HelpSection> sections) {
        addClassNames("page", "prose");
        add(new H1("Help"));
        sections.orderedStream().forEach(section -> add(Parts.card(section.title(), section.content())));
    }
}
