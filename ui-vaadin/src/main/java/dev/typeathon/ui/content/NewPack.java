package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Asks for a kind and a file, and then shows the file's {@link Preview}. Without a file, it offers an empty pack. */
@StyleSheet("context://css/packs.css")
final class NewPack extends Div {
    private final transient Library library;
    private final transient Publishing publishing;
    private final transient Runnable afterPublishing;
    private final RadioButtonGroup<PackKind> kind = new RadioButtonGroup<>("It holds", List.of(PackKind.values()));
    private final Div advice = Parts.box("row spread");
    private final Div outcome = new Div();
    private final StartForm empty;
    private final Div otherwise;
    private transient @Nullable Upload upload;

    /** A file as it came, kept so that it can be read again as another kind or with other columns. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Upload(String name, byte[] bytes) {}

    NewPack(Library library, Publishing publishing, Runnable afterPublishing) {
        this.library = library;
        this.publishing = publishing;
        this.afterPublishing = afterPublishing;
        empty = new StartForm(publishing, kind::getValue, null);
        otherwise = Parts.box(
                "pack-otherwise",
                Parts.text(
                        "muted", "No file? Begin an empty pack and write it here, or open one below and make a copy."),
                empty);
        addClassName("stack");
        kind.setItemLabelGenerator(
                each -> each == PackKind.CODES ? "Bomb codes" : StringUtils.capitalize(each.label()));
        kind.addValueChangeListener(changed -> show(upload));
        kind.setValue(PackKind.QUESTIONS);
        add(kind, advice, new FilePicker((name, bytes) -> show(new Upload(name, bytes))), outcome, otherwise);
    }

    private void show(@Nullable Upload file) {
        upload = file;
        advice.removeAll();
        advice.add(
                Parts.text("muted pack-advice", Template.of(kind.getValue()).advice()),
                Parts.download(Template.ROUTE + kind.getValue().label(), "Download a template"));
        outcome.removeAll();
        outcome.setVisible(file != null);
        empty.suit(kind.getValue());
        otherwise.setVisible(file == null);
        if (file != null) {
            outcome.add(previewOf(
                    file,
                    () -> new Preview(
                            kind.getValue(),
                            file,
                            library,
                            (draft, choices) -> published(publishing.publish(draft, choices)))));
        }
    }

    /** The preview, or why the file has none. */
    static Component previewOf(Upload file, Supplier<Preview> preview) {
        try {
            return preview.get();
        } catch (Refusal refusal) {
            var problem = new Paragraph(file.name() + ": " + refusal.getMessage());
            problem.addClassName("problem");
            problem.getElement().setAttribute("role", "alert");
            return problem;
        }
    }

    private void published(Listing pack) {
        Notices.done("Published %s, with %s.%s"
                .formatted(
                        pack.name(),
                        Listed.count(pack.size(), pack.kind().label()),
                        pack.contestsOnly() ? " It is kept for contests." : ""));
        show(null);
        afterPublishing.run();
    }
}
