package dev.typeathon.ui.classes;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /classes}: a teacher's first page. */
@Route(value = "classes", layout = Frame.class)
@PageTitle("Classes · Type-A-Thon")
@OpenTo(Audience.STAFF)
public final class ClassesView extends Div {
    ClassesView(ClassesSection section) {
        addClassName("page");
        add(
                Parts.box(
                        "row spread not-printed",
                        new H1("Classes"),
                        Parts.row(
                                Parts.link("/contests/new", "Hold a contest"),
                                Parts.link("/reviews", "Games to review"))),
                section.content());
    }
}
