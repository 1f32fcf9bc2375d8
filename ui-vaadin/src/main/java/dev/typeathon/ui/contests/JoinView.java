package dev.typeathon.ui.contests;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /contests}: the way in for someone who has a code. */
@Route(value = "contests", layout = Frame.class)
@PageTitle("Contests · Type-A-Thon")
@StyleSheet("context://css/contests.css")
@OpenTo(Audience.EVERYONE)
public final class JoinView extends Div {
    JoinView(Contests contests) {
        var code = new TextField("Code");
        code.addClassName("code-field");
        code.setAutofocus(true);
        code.setAutocomplete(Autocomplete.OFF);
        code.setAutocapitalize(Autocapitalize.CHARACTERS);
        var form = new Form(
                "Go to the contest",
                () -> {
                    String known = contests.glance(
                            code.getValue(), state -> state.setup().code());
                    UI.getCurrent().getPage().setLocation(Contests.pathOf(known));
                },
                code);
        Div card = Parts.box(
                "card",
                new H1("Join a contest"),
                Parts.text("muted", "The code is on the projector, or in your invitation."),
                form);
        if (Caller.current().organiser()) {
            card.add(new Anchor("/admin/contests", "Create a contest"));
        }
        addClassNames("page", "narrow");
        add(card);
    }
}
