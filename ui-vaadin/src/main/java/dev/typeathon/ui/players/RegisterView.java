package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /register}. */
@Route(value = "register", layout = Frame.class)
@PageTitle("Register · Type-A-Thon")
@OpenTo(Audience.DOOR)
public final class RegisterView extends DoorView {
    RegisterView(Door door, Site site) {
        super(door, "Get on the board", "Register", door::register, "/login", "Have an account? Log in");
        name.setHelperText("2 to 32 letters and digits. Everyone sees it.");
        password.setHelperText("8 characters or more.");
        password.setAutocomplete(Autocomplete.NEW_PASSWORD);
        if (site.membersOnly()) {
            removeAll();
            add(new H1("Register"), Parts.empty("Registration is closed", "Ask an organiser for an account."));
        }
    }
}
