package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.players.Account;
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
        super(door);
        if (site.membersOnly()) {
            add(new H1("Register"), Parts.empty("Registration is closed", "Ask an organiser for an account."));
        } else {
            askForNewCredentials();
            show("Get on the board", "Register", name, password);
            offer("/login", "Have an account? Log in");
        }
    }

    @Override
    Account admit() {
        return door.register(name.getValue(), password.getValue());
    }
}
