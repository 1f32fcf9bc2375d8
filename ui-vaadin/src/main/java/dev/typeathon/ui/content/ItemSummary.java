package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Element;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import dev.typeathon.ui.frame.Parts;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A stored item with all its answers and media, for an organiser to read. */
final class ItemSummary extends Div {
    ItemSummary(Item item) {
        addClassName("pack-item");
        add(ownText("pack-item-text", item.text()));
        Quote quote = item.quote();
        if (quote != null && !quote.source().isEmpty()) {
            add(ownText("muted", quote.source()));
        }
        Question question = item.question();
        if (question != null) {
            Stream.ofNullable(question.media()).forEach(media -> add(shown(media)));
            Div choices = Parts.box("pack-choices");
            question.answers().forEach(answer -> choices.add(choice(answer, true)));
            question.wrong().forEach(wrong -> choices.add(choice(wrong, false)));
            if (question.typed()) {
                choices.add(Parts.text("muted pack-typed", "typed"));
            }
            add(choices);
        }
    }

    static Component shown(Media media) {
        return shown(
                media,
                media.sound() ? "Its sound" : "Its picture",
                element -> element.setAttribute("src", media.address()));
    }

    /** One that is not saved yet. */
    static Component shown(String name, MediaFile file) {
        return shown(file.media(), name, element -> element.setAttribute("src", MediaRoute.unsaved(file)));
    }

    private static Component shown(Media media, String label, Consumer<Element> giveSource) {
        if (!media.sound()) {
            Image picture = Sample.thumbnail("", label);
            giveSource.accept(picture.getElement());
            return picture;
        }
        Element audio = new Element("audio")
                .setAttribute("controls", true)
                .setAttribute("preload", "none")
                .setAttribute("aria-label", label);
        giveSource.accept(audio);
        Div player = Parts.box("pack-sound");
        player.getElement().appendChild(audio);
        return player;
    }

    private static Component choice(String choice, boolean right) {
        Span chip = Parts.text(right ? "pack-choice right" : "pack-choice", "");
        chip.add(
                Parts.text("visually-hidden", right ? "Right: " : "Wrong: "),
                Media.isAddress(choice) ? Sample.thumbnail(choice, "a picture") : ownText("pack-choice-text", choice));
        return chip;
    }

    /** It may run from right to left. */
    private static Span ownText(String className, String text) {
        Span span = Parts.text(className, text);
        span.getElement().setAttribute("dir", "auto");
        return span;
    }
}
