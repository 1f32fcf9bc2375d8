package dev.typeathon.ui.bomb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import java.util.List;

/** {@code /bomb}. The menu and the game run in the browser, and speak only to the API. */
@Route(value = "bomb", layout = Frame.class)
@PageTitle("Bomb · Type-A-Thon")
@OpenTo(Audience.GUESTS)
public final class BombView extends Div {
    BombView(Library library) {
        addClassName("page");
        add(new BombScreen(
                library.list(PackKind.CODES), Caller.current().account().isEmpty()));
    }

    @Tag("bomb-game")
    @JsModule("context://js/bomb/game.js")
    @StyleSheet("context://css/keys.css")
    @StyleSheet("context://css/bomb.css")
    static final class BombScreen extends Component {
        BombScreen(List<Listing> packs, boolean guest) {
            ArrayNode names = JsonNodeFactory.instance.arrayNode();
            packs.forEach(pack -> names.add(pack.name()));
            getElement().setAttribute("data-packs", names.toString()).setAttribute("data-guest", guest);
        }
    }
}
