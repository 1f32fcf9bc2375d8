package dev.typeathon.ui.content;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Form;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Names a new pack, which is empty or a copy, and goes on to its page. */
final class StartForm extends Div {
    private final TextField name;
    private final Checkbox contestsOnly = new Checkbox("Only contests may use it");

    /** @param original the pack to copy, if any */
    StartForm(Publishing publishing, Supplier<PackKind> kind, @Nullable String original) {
        name = new TextField(original == null ? "Name of an empty pack" : "Name of the copy");
        name.setMaxLength(PackName.LONGEST);
        Runnable start = () -> {
            boolean kept = contestsOnly.isVisible() && contestsOnly.getValue();
            var choices = new Publication(
                    new PackName(name.getValue()),
                    null,
                    null,
                    false,
                    kept,
                    Caller.current().author());
            Listing pack = publishing.start(kind.get(), original, choices);
            UI.getCurrent()
                    .getPage()
                    .setLocation(PackAddress.of(pack.kind(), pack.name()).href());
        };
        addClassName("pack-finish");
        add(new Form(original == null ? "Begin it" : "Copy it", start, name).with(contestsOnly));
        suit(kind.get());
    }

    void suit(PackKind kind) {
        contestsOnly.setVisible(kind == PackKind.QUESTIONS);
    }

    void focus() {
        name.focus();
    }
}
