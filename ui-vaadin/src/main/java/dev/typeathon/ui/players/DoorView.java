package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldBase;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.command.players.Account;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Parts;
import org.jspecify.annotations.Nullable;

/** What logging in and registering share: a name, a password, and the page to go on to. */
abstract class DoorView extends Div implements BeforeEnterObserver {
    final TextField name = new TextField("Name");
    final PasswordField password = new PasswordField("Password");
    final transient Door door;
    private final Anchor otherDoor = new Anchor();
    private final StayLoggedIn stay = new StayLoggedIn(false);
    private @Nullable GuestGamesQuestion guestGames;
    private String otherPath = "";
    private String next = "/";

    DoorView(Door door) {
        this.door = door;
        name.setAutocomplete(Autocomplete.USERNAME);
        name.setAutocapitalize(Autocapitalize.NONE);
        name.setAutofocus(true);
        otherDoor.setVisible(false);
        addClassNames("page", "narrow");
    }

    /** The account that the fields make or open. */
    abstract Account admit();

    /** Call it before {@link #show}. Without it, the account is new, and gets this visit's games and settings. */
    final void askAbout(GuestGames games) {
        guestGames = new GuestGamesQuestion(games);
    }

    final void show(String heading, String buttonLabel, TextFieldBase<?, ?>... fields) {
        Form form = new Form(buttonLabel, this::enter, fields).with(stay);
        if (guestGames != null) {
            form.with(guestGames);
        }
        add(Parts.box("card", new H1(heading), form, otherDoor));
    }

    private void enter() {
        boolean withGames = guestGames == null || guestGames.answer();
        door.enter(admit(), next, stay.getValue(), withGames, guestGames == null);
    }

    final void offer(String path, String label) {
        otherPath = path;
        otherDoor.setText(label);
        otherDoor.setVisible(true);
    }

    final void askForNewCredentials() {
        name.setHelperText("2 to 32 letters and digits. Everyone sees it.");
        password.setHelperText("8 characters or more.");
        password.setAutocomplete(Autocomplete.NEW_PASSWORD);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        next = entry.getLocation()
                .getQueryParameters()
                .getSingleParameter("next")
                .orElseGet(this::home);
        otherDoor.setHref(otherPath + "?" + QueryParameters.of("next", next).getQueryString());
    }

    String home() {
        return "/";
    }
}
