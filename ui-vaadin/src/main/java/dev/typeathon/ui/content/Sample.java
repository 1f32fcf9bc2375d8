package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/** A draft's first items, as they were understood. */
final class Sample {
    private static final int ROWS = 50;
    private static final int WORDS = 200;
    private static final int MOST_INLINE_BYTES = 300_000;

    private final Draft draft;

    Sample(Draft draft) {
        this.draft = draft;
    }

    Component items() {
        return switch (draft.kind()) {
            case QUESTIONS -> questions();
            case QUOTES -> quotes();
            case WORDS, CODES ->
                Parts.box(
                        "pack-choices",
                        draft.words().stream()
                                .limit(WORDS)
                                .map(word -> Parts.text("badge", word))
                                .toArray(Component[]::new));
        };
    }

    /** Says how many items are not shown, if any are not. */
    Component remainder() {
        int hidden = draft.size() - (draft.words().isEmpty() ? ROWS : WORDS);
        Span more = Parts.text("muted", "And %s more.".formatted(hidden));
        more.setVisible(hidden > 0);
        return more;
    }

    /** Nothing of a draft is stored yet, so its pictures travel inside the page, if they are small. */
    Component picture(String hash, String label) {
        MediaFile file = Objects.requireNonNull(draft.files().get(hash));
        if (file.bytes().length > MOST_INLINE_BYTES) {
            return Parts.text("badge", "picture");
        }
        return thumbnail(
                "data:%s;base64,%s"
                        .formatted(file.media().type(), Base64.getEncoder().encodeToString(file.bytes())),
                label);
    }

    static Image thumbnail(String address, String label) {
        var image = new Image(address, label);
        image.addClassName("pack-thumbnail");
        return image;
    }

    private Component questions() {
        var table = new Listed("First questions", "Question", "Right", "Wrong");
        table.addClassName("pack-rows");
        for (Question question : draft.questions().stream().limit(ROWS).toList()) {
            Div asked = Parts.box("pack-choices", new Span(question.text()));
            Media media = question.media();
            if (media != null) {
                asked.add(media.sound() ? Parts.text("badge", "sound") : picture(media.hash(), "Its picture"));
            }
            table.row(
                    asked,
                    choices(question.answers(), "pack-choice right"),
                    question.typed() ? Parts.text("muted", "typed") : choices(question.wrong(), "pack-choice"));
        }
        return table;
    }

    private Component choices(List<String> choices, String className) {
        return Parts.box(
                "pack-choices",
                choices.stream()
                        .map(choice -> draft.files().containsKey(hashIn(choice))
                                ? picture(hashIn(choice), "A choice")
                                : Parts.text(className, choice))
                        .toArray(Component[]::new));
    }

    private Component quotes() {
        var table = new Listed("First quotes", "Quote", "Source");
        table.addClassName("pack-rows");
        draft.quotes().stream()
                .limit(ROWS)
                .forEach(quote -> table.row(new Text(quote.text()), new Text(quote.source())));
        return table;
    }

    private static String hashIn(String choice) {
        return Media.isAddress(choice) ? Media.hashIn(choice) : "";
    }
}
