package dev.typeathon.ui.players;

import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.OrganiserSetup;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

/** Where the one-time link leads. It makes a new account an organiser's, or one that is there. */
@Route(value = "setup", layout = Frame.class)
@PageTitle("Set up · Type-A-Thon")
@OpenTo(Audience.DOOR)
public final class SetupView extends DoorView implements HasUrlParameter<String> {
    private final transient OrganiserSetup setup;
    private String code = "";

    SetupView(Door door, OrganiserSetup setup, GuestGames games) {
        super(door);
        this.setup = setup;
        askForNewCredentials();
        name.setHelperText("A new name, or yours if you have an account.");
        Caller.current().account().ifPresent(account -> name.setValue(account.name()));
        askAbout(games);
        show("Become the organiser", "Take charge", name, password);
    }

    @Override
    public void setParameter(BeforeEvent entry, String given) {
        setup.mustAccept(given);
        code = given;
    }

    @Override
    Account admit() {
        return setup.appoint(code, name.getValue(), password.getValue());
    }

    @Override
    String home() {
        return "/admin";
    }
}
