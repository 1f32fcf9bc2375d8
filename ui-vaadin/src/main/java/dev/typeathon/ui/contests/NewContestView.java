package dev.typeathon.ui.contests;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /contests/new}: what {@code /admin/contests} has, for a teacher. No contest has so short a code. */
@Route(value = "contests/new", layout = Frame.class)
@PageTitle("Hold a contest · Type-A-Thon")
@OpenTo(Audience.STAFF)
public final class NewContestView extends Div {
    NewContestView(ContestsSection contests) {
        addClassName("page");
        add(
                Parts.box("row spread", new H1("Hold a contest"), Parts.link("/reviews", "Games to review")),
                contests.content());
    }
}
