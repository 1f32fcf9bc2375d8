package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountDeletion;
import dev.typeathon.command.players.Authentication;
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
    private final PasswordField passwordToDelete = new PasswordField("Type your password to confirm");
    private final TextField nameToDelete = new TextField("Type your name to confirm");
    private final Paragraph noWayBack = new Paragraph(
            "You have no password. Choose one before you log out, or you cannot come back to this account.");
    private final transient Door door;
    private final transient Cookies cookies;
    private final transient Authentication authentication;
    private final transient AccountDeletion deletion;

    AccountView(Door door, Cookies cookies, Authentication authentication, AccountDeletion deletion) {
        this.door = door;
        this.cookies = cookies;
        this.authentication = authentication;
        this.deletion = deletion;
        current.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        fresh.setAutocomplete(Autocomplete.NEW_PASSWORD);
        fresh.setHelperText("8 characters or more. Your other browsers and tokens are logged out.");
        // So that a browser does not fill it in for whoever sits there.
        passwordToDelete.setAutocomplete(Autocomplete.NEW_PASSWORD);
        showFieldsFor(me());
        var leaving = new Form("Delete my account", this::delete, passwordToDelete, nameToDelete);
        leaving.addClassName("grave");
        addClassNames("page", "narrow");
        add(
                Parts.box("row spread", new H1(me().name()), logOutButton()),
                Parts.card("Settings", new SettingsPanel()),
                Parts.card("Password", noWayBack, new Form("Change password", this::changePassword, current, fresh)),
                Parts.card(
                        "Your data",
                        new Paragraph("All that this server holds about you, down to each key."),
                        Parts.download("/api/account/data", "Download my data")),
                Parts.card(
                        "Leave for good",
                        new Paragraph("Your account, games and scores are deleted. This cannot be undone."),
                        leaving));
    }

    /** The browser handles it, in {@code js/account/watch.js}, so that it works without a session. */
    private static NativeButton logOutButton() {
        var button = new NativeButton("Log out");
        button.addClassName("button");
        button.getElement().setAttribute("data-log-out", true);
        return button;
    }

    private void showFieldsFor(Account account) {
        current.setVisible(account.hasPassword());
        passwordToDelete.setVisible(account.hasPassword());
        nameToDelete.setVisible(!account.hasPassword());
        noWayBack.setVisible(!account.hasPassword());
    }

    private void changePassword() {
        showFieldsFor(me());
        Account changed = authentication.changePassword(me(), current.getValue(), fresh.getValue());
        cookies.renewLogin(changed, VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        current.clear();
        fresh.clear();
        showFieldsFor(changed);
        Notices.done("Your password is changed.");
    }

    private void delete() {
        // Another tab may have chosen a first password.
        showFieldsFor(me());
        deletion.delete(me(), me().hasPassword() ? passwordToDelete.getValue() : nameToDelete.getValue());
        door.leave();
    }

    private static Account me() {
        return Caller.current().account().orElseThrow();
    }
}
