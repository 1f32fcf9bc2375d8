package dev.typeathon.ui.content;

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
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Asks for a kind and a file, and then shows the file's {@link Preview}. */
@StyleSheet("context://css/packs.css")
final class NewPack extends Div {
    private final transient Library library;
    private final transient Publishing publishing;
    private final transient Runnable afterPublishing;
    private final RadioButtonGroup<PackKind> kind = new RadioButtonGroup<>("It holds", List.of(PackKind.values()));
    private final Div advice = Parts.box("row spread");
    private final Div outcome = new Div();
    private transient @Nullable Upload upload;

    /** A file as it came, kept so that it can be read again as another kind or with other columns. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Upload(String name, byte[] bytes) {}

    NewPack(Library library, Publishing publishing, Runnable afterPublishing) {
        this.library = library;
        this.publishing = publishing;
        this.afterPublishing = afterPublishing;
        addClassName("stack");
        kind.setItemLabelGenerator(
                each -> each == PackKind.CODES ? "Bomb codes" : StringUtils.capitalize(each.label()));
        kind.addValueChangeListener(changed -> show(upload));
        kind.setValue(PackKind.QUESTIONS);
        add(kind, advice, new FilePicker((name, bytes) -> show(new Upload(name, bytes))), outcome);
    }

    private void show(@Nullable Upload file) {
        upload = file;
        advice.removeAll();
        advice.add(
                Parts.text("muted pack-advice", Template.of(kind.getValue()).advice()),
                Parts.download(Template.ROUTE + kind.getValue().label(), "Download a template"));
        outcome.removeAll();
        outcome.setVisible(file != null);
        if (file == null) {
            return;
        }
        try {
            outcome.add(new Preview(
                    kind.getValue(), file, library, (draft, choices) -> published(publishing.publish(draft, choices))));
        } catch (Refusal refusal) {
            var problem = new Paragraph(file.name() + ": " + refusal.getMessage());
            problem.addClassName("problem");
            problem.getElement().setAttribute("role", "alert");
            outcome.add(problem);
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
