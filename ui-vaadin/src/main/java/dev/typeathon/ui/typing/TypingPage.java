package dev.typeathon.ui.typing;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Caller;
import java.util.List;

/** The option bar, the text and the result, one game after another. */
@Tag("typing-page")
@JsModule("context://js/typing/page.js")
@StyleSheet("context://css/typing.css")
final class TypingPage extends Component {
    TypingPage(Library library, Caller caller) {
        ObjectNode packs = JsonNodeFactory.instance.objectNode();
        packs.set("words", names(library.words(null).name(), library.names(PackKind.WORDS)));
        packs.set("quotes", names(library.quotes(null).name(), library.names(PackKind.QUOTES)));
        getElement()
                .setAttribute("data-packs", packs.toString())
                .setAttribute("data-guest", caller.account().isEmpty())
                .setAttribute("data-person", caller.canPlay() ? caller.actor().id() : "");
    }

    /** The page takes the first name for the default. */
    private static ArrayNode names(String byDefault, List<String> packs) {
        ArrayNode names = JsonNodeFactory.instance.arrayNode().add(byDefault);
        packs.stream().filter(name -> !name.equals(byDefault)).forEach(names::add);
        return names;
    }
}
