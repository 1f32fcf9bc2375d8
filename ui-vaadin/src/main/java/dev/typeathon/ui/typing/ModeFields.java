package dev.typeathon.ui.typing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Selects;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A typing mode, and only the settings that it has. */
public final class ModeFields extends Div {
    private static final List<String> OF_CONTESTS = List.of("timed", "words", "quote", "sudden-death", "custom");
    private static final List<String> ALL =
            List.of("timed", "words", "quote", "sudden-death", "correction", "drill", "custom");

    private final Select<String> mode;
    private final Select<Integer> seconds;
    private final Select<Integer> words = Selects.of("Words", TextRequest.WORDS, 25);
    private final Select<String> length = Selects.of("Length", List.of("short", "medium", "long"), "medium");
    private final Select<String> wordList;
    private final Select<String> quotes;
    private final TextField keys = new TextField("Keys");
    private final Checkbox punctuation = new Checkbox("Capitals and punctuation");
    private final Checkbox numbers = new Checkbox("Numbers");
    private final TextArea text = new TextArea("Text");
    private final boolean forContest;

    private ModeFields(Library library, boolean forContest, Component... more) {
        this.forContest = forContest;
        mode = Selects.of("Mode", forContest ? OF_CONTESTS : ALL, "timed");
        seconds = Selects.of(
                forContest ? "Seconds" : "Time",
                forContest ? TextRequest.SECONDS : TextRequest.ALL_SECONDS,
                forContest ? 30 : 60);
        wordList = Selects.ofPacks("Word list", library.list(PackKind.WORDS));
        quotes = Selects.ofPacks("Quotes", library.list(PackKind.QUOTES));
        mode.setItemLabelGenerator(this::title);
        if (!forContest) {
            seconds.setItemLabelGenerator(ModeFields::duration);
        }
        mode.addValueChangeListener(change -> showSettings());
        keys.setHelperText("Such as qzx. Empty for each pupil's weakest.");
        keys.setAutocapitalize(Autocapitalize.NONE);
        text.setHelperText("Every attempt has this text. At most 10,000 characters.");
        addClassName("field-grid");
        showSettings();
        add(mode, seconds, words, length, wordList, quotes, keys);
        add(more);
        add(punctuation, numbers, text);
    }

    /** Only what is the same for all players. The further fields stand after the lists. */
    public static ModeFields forContest(Library library, Component... more) {
        return new ModeFields(library, true, more);
    }

    public static ModeFields forAssignment(Library library) {
        return new ModeFields(library, false);
    }

    /** Such as "30 seconds" or "2 minutes". */
    public static String duration(int seconds) {
        return seconds % 60 == 0 ? Listed.count(seconds / 60, "minutes") : seconds + " seconds";
    }

    public TextRequest request() {
        return new TextRequest(
                mode.getValue(),
                seconds.getValue(),
                punctuation.isVisible() && punctuation.getValue(),
                words.getValue(),
                length.getValue(),
                (quotes.isVisible() ? quotes : wordList).getValue(),
                text.getValue(),
                numbers.isVisible() && numbers.getValue(),
                keys.isVisible() && !keys.getValue().isBlank() ? keys.getValue() : null);
    }

    /** Shows a contest's settings. One that the format leaves out, or that is not on offer, stays as it is. */
    public void setFormat(Format format) {
        Selects.choose(mode, format.mode());
        Selects.choose(seconds, format.seconds());
        Selects.choose(words, format.words());
        Selects.choose(length, format.length());
        Selects.choose(quotes.isVisible() ? quotes : wordList, format.pack());
        Optional.ofNullable(format.punctuation()).ifPresent(punctuation::setValue);
        Optional.ofNullable(format.text()).ifPresent(text::setValue);
    }

    private String title(String label) {
        return !forContest && label.equals("custom") ? "My own text" : StringUtils.capitalize(label.replace('-', ' '));
    }

    private void showSettings() {
        List<Component> shown = switch (mode.getValue()) {
            case "words" -> List.of(words, wordList, punctuation, numbers);
            case "quote" -> List.of(length, quotes);
            case "custom" -> List.of(text);
            case "correction" -> List.of(seconds, wordList);
            case "drill" -> List.of(words, wordList, keys);
            default -> List.of(seconds, wordList, punctuation, numbers);
        };
        Stream.<Component>of(seconds, words, length, wordList, quotes, keys, punctuation, text)
                .forEach(field -> field.setVisible(shown.contains(field)));
        numbers.setVisible(!forContest && shown.contains(numbers));
    }
}
