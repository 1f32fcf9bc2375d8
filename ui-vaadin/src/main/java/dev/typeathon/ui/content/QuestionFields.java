package dev.typeathon.ui.content;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextArea;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.ui.frame.Parts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A question, with its answers, its wrong choices and its picture or sound. */
final class QuestionFields extends ItemFields {
    private final TextArea text;
    private final Attached media;
    private final Choices right;
    private final Choices wrong;

    /** Words on their lines, and pictures below them. */
    private record Choices(List<String> original, TextArea words, Attached pictures) {
        static Choices of(String label, String advice, String pictureLabel, List<String> choices) {
            TextArea words = area(
                    label,
                    choices.stream().filter(choice -> !Media.isAddress(choice)).collect(Collectors.joining("\n")));
            words.setHelperText(advice);
            return new Choices(
                    choices,
                    words,
                    Attached.pictures(
                            pictureLabel,
                            choices.stream().filter(Media::isAddress).toList()));
        }

        /** The two parts do not show how they were mixed, so choices that are as they were keep their order. */
        List<String> value() {
            List<String> now = Stream.concat(
                            words.getValue().lines().filter(line -> !line.isBlank()),
                            pictures.media().stream().map(Media::address))
                    .toList();
            return now.equals(original.stream()
                            .sorted(Comparator.comparing(Media::isAddress))
                            .toList())
                    ? original
                    : now;
        }

        Div box() {
            return Parts.box("pack-answers", words, pictures);
        }
    }

    QuestionFields(@Nullable Question question) {
        Question start = Objects.requireNonNullElse(question, new Question("", List.of(), List.of(), null));
        text = area("Question", start.text());
        media = Attached.pictureOrSound(start.media());
        right = Choices.of(
                "Right answers", "One on each line. The first is the one to show.", "right picture", start.answers());
        wrong = Choices.of(
                "Wrong choices", "One on each line. With none, the answer is typed.", "wrong picture", start.wrong());
        add(text, media, Parts.box("pack-answer-columns", right.box(), wrong.box()));
        text.focus();
    }

    @Override
    List<Item> items() {
        Media attached = media.media().stream().findFirst().orElse(null);
        return List.of(Item.of(new Question(text.getValue(), right.value(), wrong.value(), attached)));
    }

    @Override
    Map<String, MediaFile> files() {
        var files = new HashMap<String, MediaFile>();
        Stream.of(media, right.pictures(), wrong.pictures()).forEach(each -> files.putAll(each.uploads()));
        return files;
    }
}
