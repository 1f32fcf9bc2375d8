package dev.typeathon.ui.players;

import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

/** {@code /login}. */
@Route(value = "login", layout = Frame.class)
@PageTitle("Log in · Type-A-Thon")
@OpenTo(Audience.DOOR)
public final class LoginView extends DoorView {
    LoginView(Door door) {
        super(door, "Welcome back", "Log in", door::check, "/register", "New here? Make an account");
        password.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
    }
}
