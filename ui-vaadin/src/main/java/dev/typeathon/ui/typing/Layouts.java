package dev.typeathon.ui.typing;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.vaadin.flow.component.Component;
import dev.typeathon.command.typing.KeyboardLayout;

/** Hands the keyboard layouts to {@code js/typing/layout.js}: all of them, since the settings can change on the page. */
final class Layouts {
    private Layouts() {}

    static void giveTo(Component host) {
        ObjectNode layouts = JsonNodeFactory.instance.objectNode();
        ObjectNode rows = layouts.putObject("rows");
        for (KeyboardLayout layout : KeyboardLayout.values()) {
            layout.rows().forEach(rows.putArray(layout.label())::add);
        }
        KeyboardLayout.FINGERS.forEach(layouts.putArray("fingers")::add);
        host.getElement().setAttribute("data-layouts", layouts.toString());
    }
}
