package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.classes.ClassHeader.Tab;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.typing.ModeFields;
import java.time.Clock;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /classes/{id}}: a class's assignments, and the form for the next. */
@Route(value = "classes/:id", layout = Frame.class)
@OpenTo(Audience.STAFF)
public final class AssignmentsView extends ClassPage {
    private final transient Assignments assignments;
    private final transient Library library;
    private final transient Clock clock;

    AssignmentsView(Classes classes, Assignments assignments, Library library, Clock clock) {
        super(classes, Tab.ASSIGNMENTS);
        this.assignments = assignments;
        this.library = library;
        this.clock = clock;
    }

    @Override
    Component content(SchoolClass group) {
        return Parts.box(
                "columns class-columns",
                Parts.card("New assignment", form(group.id())),
                Parts.card("Assignments", list(group)));
    }

    private Component form(String classId) {
        var name = new TextField("Name");
        ModeFields mode = ModeFields.forAssignment(library);
        var targets = new TargetFields(clock.instant());
        Form form = targets.form(
                "Set assignment",
                () -> {
                    assignments.set(classId, name.getValue(), mode.request(), targets.targets(), staff());
                    done("The assignment is set. Pupils find it under “To do”.");
                },
                name);
        form.addComponentAtIndex(1, mode);
        return form;
    }

    private Component list(SchoolClass group) {
        if (group.assignments().isEmpty()) {
            return Parts.empty("No assignment yet", "Pupils find what you set under “To do”.");
        }
        return ClassParts.list(group.assignments().stream()
                .sorted(Comparator.comparing((Assignment each) -> each.targets().due())
                        .reversed())
                .map(this::entry));
    }

    private Component entry(Assignment assignment) {
        Optional<Refusal> obstacle = assignment.targets().due().isAfter(clock.instant())
                ? assignments.obstacleTo(assignment)
                : Optional.empty();
        return ClassParts.entry(
                Parts.link(AmendView.pathOf(assignment), assignment.name()),
                Stream.<Component>concat(
                                Stream.of(
                                        new Text(Wording.task(assignment.task())),
                                        ClassParts.terms(assignment.targets())),
                                obstacle.map(AmendView::obstacle).stream())
                        .toList());
    }
}
