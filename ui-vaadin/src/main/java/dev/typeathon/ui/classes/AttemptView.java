package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /assignments/{id}}: a pupil types an assignment, as often as they like. Its teachers are led to its form. */
@Route(value = "assignments/:id", layout = Frame.class)
@OpenTo(Audience.PLAYERS)
public final class AttemptView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    @Tag("assignment-page")
    @JsModule("context://js/typing/assignment-page.js")
    @StyleSheet("context://css/typing.css")
    @StyleSheet("context://css/classes.css")
    static final class AssignmentPage extends Component {
        AssignmentPage(String assignment, String pupil) {
            getElement().setAttribute("data-assignment", assignment).setAttribute("data-person", pupil);
        }
    }

    private final transient Assignments assignments;
    private String name = "";

    AttemptView(Assignments assignments) {
        this.assignments = assignments;
        addClassName("page");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        String id = entry.getRouteParameters().get("id").orElse("");
        Caller caller = Caller.current();
        String pupil = caller.actor().id();
        SchoolClass group = assignments.classOf(id);
        if (!group.pupils().contains(pupil) && caller.asStaff().isPresent()) {
            entry.forwardTo(AmendView.class, entry.getRouteParameters());
            return;
        }
        Assignment assignment = assignments.setFor(pupil, id);
        name = assignment.name();
        removeAll();
        add(
                Parts.box(
                        "class-header attempt-header",
                        new H1(name),
                        Parts.box("muted", new Text(group.name() + " · " + Wording.task(assignment.task()))),
                        ClassParts.terms(assignment.targetsOf(pupil))),
                new AssignmentPage(id, pupil));
    }

    @Override
    public String getPageTitle() {
        return name + " · Type-A-Thon";
    }
}
