package dev.typeathon.ui.players;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Authentication;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /login}. After a one-time password it asks for the player's own. */
@Route(value = "login", layout = Frame.class)
@PageTitle("Log in · Type-A-Thon")
@OpenTo(Audience.DOOR)
public final class LoginView extends DoorView {
    private final PasswordField own = new PasswordField("New password");
    private final transient Authentication authentication;

    LoginView(Door door, Authentication authentication, GuestGames games, Site site) {
        super(door);
        this.authentication = authentication;
        password.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        own.setAutocomplete(Autocomplete.NEW_PASSWORD);
        own.setHelperText("8 characters or more.");
        own.setVisible(false);
        askAbout(games);
        show("Welcome back", "Log in", name, password, own);
        if (!site.membersOnly()) {
            offer("/register", "New here? Make an account");
        }
        add(Parts.card(
                "Forgot your password?",
                new Paragraph("Ask an organiser, such as your teacher, to reset it under Admin → Players."),
                new Paragraph(
                        new Text("If you are the only organiser, run "),
                        new Code("typeathon players reset-password NAME"),
                        new Text(" on the server. It prints a password that works once."))));
    }

    @Override
    Account admit() {
        return authentication.logIn(name.getValue(), password.getValue(), this::ownPassword);
    }

    private String ownPassword() {
        if (!own.isVisible()) {
            own.setVisible(true);
            own.focus();
            throw new Refusal("That password works once. Choose your own to go on.");
        }
        return own.getValue();
    }
}
