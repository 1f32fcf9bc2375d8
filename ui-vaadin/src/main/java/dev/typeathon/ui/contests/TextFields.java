package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextArea;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.typing.TypingMode;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** A mode, and only the settings that it has. */
final class TextFields extends Div {
    private final Select<TypingMode> mode = choice(
            "Mode",
            List.of(TypingMode.TIMED, TypingMode.WORDS, TypingMode.QUOTE, TypingMode.SUDDEN_DEATH, TypingMode.CUSTOM),
            TypingMode.TIMED);
    private final Select<Integer> seconds = choice("Seconds", TextRequest.SECONDS, 30);
    private final Select<Integer> words = choice("Words", TextRequest.WORDS, 25);
    private final Select<String> length = choice("Length", List.of("short", "medium", "long"), "medium");
    private final Select<String> wordList;
    private final Select<String> quotes;
    private final Checkbox punctuation = new Checkbox("Capitals and punctuation");
    private final TextArea text = new TextArea("Text");

    TextFields(Library library) {
        wordList = choice(
                "Word list",
                names(library.list(PackKind.WORDS)),
                library.words(null).name());
        quotes = choice(
                "Quotes",
                names(library.list(PackKind.QUOTES)),
                library.quotes(null).name());
        mode.setItemLabelGenerator(each -> StringUtils.capitalize(each.label().replace('-', ' ')));
        mode.addValueChangeListener(change -> showSettings());
        text.setHelperText("Every attempt has this text. At most 10,000 characters.");
        addClassName("contest-fields");
        showSettings();
        add(mode, seconds, words, length, wordList, quotes, punctuation, text);
    }

    TextRequest request() {
        return new TextRequest(
                mode.getValue().label(),
                seconds.getValue(),
                punctuation.getValue(),
                words.getValue(),
                length.getValue(),
                (quotes.isVisible() ? quotes : wordList).getValue(),
                text.getValue());
    }

    private void showSettings() {
        List<Component> shown = switch (mode.getValue()) {
            case TIMED, SUDDEN_DEATH, CORRECTION -> List.of(seconds, wordList, punctuation);
            case WORDS -> List.of(words, wordList, punctuation);
            case QUOTE -> List.of(length, quotes);
            case CUSTOM -> List.of(text);
        };
        Stream.<Component>of(seconds, words, length, wordList, quotes, punctuation, text)
                .forEach(field -> field.setVisible(shown.contains(field)));
    }

    private static List<String> names(List<Listing> packs) {
        return packs.stream().map(Listing::name).toList();
    }

    private static <T> Select<T> choice(String label, List<T> items, T chosen) {
        var select = new Select<T>();
        select.setLabel(label);
        select.setItems(items);
        select.setValue(chosen);
        return select;
    }
}
