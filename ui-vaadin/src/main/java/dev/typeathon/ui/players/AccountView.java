package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.typeathon.command.Commands;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.PlayerCommand.ChangePassword;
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
    private final transient Door door;
    private final transient Commands commands;
    private final transient Cookies cookies;

    AccountView(Door door, Commands commands, Cookies cookies) {
        this.door = door;
        this.commands = commands;
        this.cookies = cookies;
        current.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        current.setVisible(!me().passwordHash().isEmpty());
        fresh.setAutocomplete(Autocomplete.NEW_PASSWORD);
        fresh.setHelperText("8 characters or more. Your other browsers and tokens are logged out.");
        addClassNames("page", "narrow");
        add(
                Parts.box("row spread", new H1(me().name()), Parts.button("Log out", door::leave)),
                Parts.card("Password", new Form("Change password", this::changePassword, current, fresh)));
    }

    private void changePassword() {
        Account account = me();
        if (!account.passwordHash().isEmpty()) {
            door.check(account.name(), current.getValue());
        }
        commands.send(new ChangePassword(account.id(), Passwords.hash(fresh.getValue())));
        cookies.logIn(account.id(), VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        current.clear();
        current.setVisible(true);
        fresh.clear();
        Notices.done("Your password is changed.");
    }

    private static Account me() {
        return Caller.current().account().orElseThrow();
    }
}
