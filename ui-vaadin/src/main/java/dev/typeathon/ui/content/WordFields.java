package dev.typeathon.ui.content;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.PackKind;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One word or code to change, or any number to add. */
final class WordFields extends ItemFields {
    private final transient Supplier<Stream<String>> words;

    /** @param word the one to change; none to add some */
    WordFields(PackKind kind, @Nullable String word, Runnable save) {
        String noun = kind == PackKind.CODES ? "Code" : "Word";
        if (word == null) {
            TextArea several = area(noun + "s", "");
            several.setHelperText("One or more, with spaces, commas or line ends between them."
                    + (kind == PackKind.CODES ? " A code has 3 to 10 letters." : ""));
            words = () -> Items.wordsIn(several.getValue()).stream();
            add(several);
            several.focus();
        } else {
            var one = new TextField(noun);
            one.setValue(word);
            one.setValueChangeMode(ValueChangeMode.EAGER);
            one.addKeyPressListener(Key.ENTER, pressed -> save.run());
            words = () -> Stream.of(one.getValue());
            add(one);
            one.focus();
        }
    }

    @Override
    List<Item> items() {
        return words.get()
                .filter(word -> !word.isBlank())
                .distinct()
                .map(Item::of)
                .toList();
    }
}
