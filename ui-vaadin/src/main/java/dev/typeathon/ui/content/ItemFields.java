package dev.typeathon.ui.content;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.dom.Element;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Item;
import java.util.List;
import java.util.Map;

/** The fields of one kind of item. They check nothing: the rules do, when it is saved. */
abstract class ItemFields extends Div {
    ItemFields() {
        addClassName("form");
        getElement().appendChild(new Element("unsaved-input"));
    }

    /** As they were typed. Only new words come several at a time. */
    abstract List<Item> items();

    /** The uploaded pictures and sounds that they use, by hash. */
    Map<String, MediaFile> files() {
        return Map.of();
    }

    static TextArea area(String label, String value) {
        var area = new TextArea(label);
        area.setValue(value);
        area.setValueChangeMode(ValueChangeMode.EAGER);
        return area;
    }
}
