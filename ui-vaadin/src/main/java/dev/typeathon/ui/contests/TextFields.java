package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextArea;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.typing.TypingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** A typing mode, only the settings that it has, and the number of attempts. */
final class TextFields extends Div {
    private final Select<TypingMode> mode = Selects.of(
            "Mode",
            List.of(TypingMode.TIMED, TypingMode.WORDS, TypingMode.QUOTE, TypingMode.SUDDEN_DEATH, TypingMode.CUSTOM),
            TypingMode.TIMED);
    private final Select<Integer> seconds = Selects.of("Seconds", TextRequest.SECONDS, 30);
    private final Select<Integer> words = Selects.of("Words", TextRequest.WORDS, 25);
    private final Select<String> length = Selects.of("Length", List.of("short", "medium", "long"), "medium");
    private final Select<String> wordList;
    private final Select<String> quotes;
    private final Checkbox punctuation = new Checkbox("Capitals and punctuation");
    private final TextArea text = new TextArea("Text");
    private final IntegerField attempts = new IntegerField("Attempts");

    TextFields(Library library) {
        wordList = Selects.ofPacks("Word list", library.list(PackKind.WORDS));
        quotes = Selects.ofPacks("Quotes", library.list(PackKind.QUOTES));
        attempts.setValue(1);
        attempts.setMin(1);
        attempts.setMax(ContestPlan.MOST_ATTEMPTS);
        attempts.setStepButtonsVisible(true);
        attempts.setHelperText("The best counts. A live race has one round for each.");
        mode.setItemLabelGenerator(each -> StringUtils.capitalize(each.label().replace('-', ' ')));
        mode.addValueChangeListener(change -> showSettings());
        text.setHelperText("Every attempt has this text. At most 10,000 characters.");
        addClassName("field-grid");
        showSettings();
        add(mode, seconds, words, length, wordList, quotes, attempts, punctuation, text);
    }

    Format format() {
        return new Format(
                GameKind.TYPING,
                mode.getValue().label(),
                seconds.getValue(),
                punctuation.getValue(),
                words.getValue(),
                length.getValue(),
                (quotes.isVisible() ? quotes : wordList).getValue(),
                text.getValue(),
                attempts.getOptionalValue().orElse(0),
                null);
    }

    void setFormat(Format format) {
        mode.getListDataView()
                .getItems()
                .filter(each -> each.label().equals(format.mode()))
                .forEach(mode::setValue);
        Selects.choose(seconds, format.seconds());
        Selects.choose(words, format.words());
        Selects.choose(length, format.length());
        Selects.choose(mode.getValue() == TypingMode.QUOTE ? quotes : wordList, format.pack());
        Optional.ofNullable(format.punctuation()).ifPresent(punctuation::setValue);
        Optional.ofNullable(format.text()).ifPresent(text::setValue);
        Optional.ofNullable(format.attempts()).ifPresent(attempts::setValue);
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
}
