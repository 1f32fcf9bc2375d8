package dev.typeathon.ui.players;

import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

/** Where the one-time link leads. It makes a new account an organiser's, or one that is there. */
@Route(value = "setup", layout = Frame.class)
@PageTitle("Set up · Type-A-Thon")
@OpenTo(Audience.DOOR)
public final class SetupView extends DoorView implements HasUrlParameter<String> {
    private final transient FirstOrganiser first;
    private final transient Accounts accounts;
    private String code = "";

    SetupView(Door door, FirstOrganiser first, Accounts accounts) {
        super(door);
        this.first = first;
        this.accounts = accounts;
        askForNewCredentials();
        name.setHelperText("A new name, or yours if you have an account.");
        Caller.current().account().ifPresent(account -> name.setValue(account.name()));
        show("Become the organiser", "Take charge", name, password);
    }

    @Override
    public void setParameter(BeforeEvent entry, String given) {
        first.mustBeOpenTo(given);
        code = given;
    }

    @Override
    Account admit() {
        return first.appoint(
                code,
                () -> accounts.named(name.getValue()).isPresent()
                        ? door.check(name.getValue(), password.getValue())
                        : door.open(new PlayerName(name.getValue()), Passwords.hash(password.getValue())));
    }

    @Override
    String home() {
        return "/admin";
    }
}
