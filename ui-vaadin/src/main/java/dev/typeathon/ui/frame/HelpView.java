package dev.typeathon.ui.frame;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;

/** {@code /help}: the rules of each game. */
@Route(value = "help", layout = Frame.class)
@PageTitle("Help · Type-A-Thon")
@OpenTo(Audience.EVERYONE)
public final class HelpView extends Div {
    HelpView(PerGame<HelpSection> games, ObjectProvider<HelpSection> others) {
        addClassNames("page", "prose");
        add(new H1("Help"));
        Stream.concat(games.all().stream(), others.orderedStream())
                .forEach(section -> add(Parts.card(section.title(), section.content())));
    }
}
