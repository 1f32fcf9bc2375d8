package dev.typeathon.ui.content;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Quote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A quote and its source. */
final class QuoteFields extends ItemFields {
    private final TextArea text;
    private final TextField source = new TextField("Source");

    QuoteFields(@Nullable Quote quote, Runnable save) {
        text = area("Quote", quote == null ? "" : quote.text());
        source.setValue(quote == null ? "" : quote.source());
        source.setHelperText("Who said it, and where. It may be left empty.");
        source.setValueChangeMode(ValueChangeMode.EAGER);
        source.addKeyPressListener(Key.ENTER, pressed -> save.run());
        add(text, source);
        text.focus();
    }

    @Override
    List<Item> items() {
        return List.of(Item.of(new Quote(text.getValue(), source.getValue())));
    }
}
