package dev.typeathon.ui.typing;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.typeathon.query.typing.KeyFigures;
import java.util.Map;

/** A keyboard whose keys darken with the time that they take, and carry the share of times that they were missed. */
@Tag("key-map")
@JsModule("context://js/profile/key-map.js")
@StyleSheet("context://css/keyboard.css")
final class KeyboardMap extends Component {

    /** @param own whether these are the viewer's keys, which they can then practise */
    KeyboardMap(Map<String, KeyFigures> keys, boolean own) {
        ObjectNode all = JsonNodeFactory.instance.objectNode();
        keys.forEach((key, figures) -> {
            ObjectNode one = all.putObject(key).put("due", figures.due()).put("missed", figures.missed());
            figures.meanMillis().ifPresent(millis -> one.put("millis", Math.round(millis)));
        });
        getElement().setAttribute("data-keys", all.toString()).setAttribute("data-own", own);
        Layouts.giveTo(this);
    }
}
