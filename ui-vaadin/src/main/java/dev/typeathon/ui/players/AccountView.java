package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Authentication;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Cookies;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;

/** {@code /account}: the player's own settings. */
@Route(value = "account", layout = Frame.class)
@PageTitle("Account · Type-A-Thon")
@OpenTo(Audience.PLAYERS)
public final class AccountView extends Div {
    private final PasswordField current = new PasswordField("Current password");
    private final PasswordField fresh = new PasswordField("New password");
    private final TextField confirmation = new TextField("Type your name to confirm");
    private final transient Door door;
    private final transient Cookies cookies;
    private final transient Authentication authentication;
    private final transient AccountAdministration administration;

    AccountView(Door door, Cookies cookies, Authentication authentication, AccountAdministration administration) {
        this.door = door;
        this.cookies = cookies;
        this.authentication = authentication;
        this.administration = administration;
        current.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        current.setVisible(!me().passwordHash().isEmpty());
        fresh.setAutocomplete(Autocomplete.NEW_PASSWORD);
        fresh.setHelperText("8 characters or more. Your other browsers and tokens are logged out.");
        var deletion = new Form("Delete my account", this::delete, confirmation);
        deletion.addClassName("grave");
        addClassNames("page", "narrow");
        add(
                Parts.box("row spread", new H1(me().name()), Parts.button("Log out", door::leave)),
                Parts.card("Password", new Form("Change password", this::changePassword, current, fresh)),
                Parts.card(
                        "Your data",
                        new Paragraph("All that this server holds about you, down to each key."),
                        Parts.download("/api/account/data", "Download my data")),
                Parts.card(
                        "Leave for good",
                        new Paragraph("Your account, games and scores are deleted. This cannot be undone."),
                        deletion));
    }

    private void changePassword() {
        Account changed = authentication.changePassword(me(), current.getValue(), fresh.getValue());
        cookies.logIn(changed, VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        current.clear();
        current.setVisible(true);
        fresh.clear();
        Notices.done("Your password is changed.");
    }

    private void delete() {
        if (!NameKey.of(confirmation.getValue()).equals(NameKey.of(me().name()))) {
            throw new Refusal("Type %s to delete this account.".formatted(me().name()));
        }
        administration.erase(me());
        door.leave();
    }

    private static Account me() {
        return Caller.current().account().orElseThrow();
    }
}
