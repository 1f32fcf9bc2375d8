package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.ui.frame.LocalMoment;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.stream.Stream;

/** The pieces that the pages of teachers and of pupils share. */
final class ClassParts {
    private ClassParts() {}

    static String pathOf(Assignment assignment) {
        return "/assignments/" + assignment.id();
    }

    /** The due date and the targets, on one line. */
    static Span terms(Targets targets) {
        return new Span(new Text("Due "), new LocalMoment(targets.due()), new Text(" · " + Wording.targets(targets)));
    }

    /** One row of a list: what it is about, the lines under that, and perhaps something at its end. */
    static Div entry(Component title, List<Component> lines, Component... end) {
        Div about = Parts.box("entry-about", title);
        lines.forEach(line -> about.add(Parts.box("muted", line)));
        return Parts.box("entry", about, Parts.box("row entry-end", end));
    }

    static Div list(Stream<? extends Component> entries) {
        return Parts.box("entries", entries.toArray(Component[]::new));
    }

    /** Asks before something that cannot be taken back. */
    static void confirm(String question, String consequence, String label, Runnable action) {
        var dialog = new ConfirmDialog(question, consequence, label, yes -> action.run());
        dialog.setConfirmButtonTheme("error primary");
        dialog.setCancelable(true);
        dialog.open();
    }

    static void goTo(String path) {
        UI.getCurrent().getPage().setLocation(path);
    }
}
