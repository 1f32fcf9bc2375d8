package dev.typeathon.ui.players;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.command.players.Account;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Parts;
import java.util.function.BiFunction;

/** What logging in and registering share: a name, a password, and the page to go on to. */
abstract class DoorView extends Div implements BeforeEnterObserver {
    final TextField name = new TextField("Name");
    final PasswordField password = new PasswordField("Password");
    private final Anchor otherDoor = new Anchor();
    private final String otherPath;
    private String next = "/";

    DoorView(
            Door door,
            String heading,
            String buttonLabel,
            BiFunction<String, String, Account> admit,
            String otherPath,
            String otherLabel) {
        this.otherPath = otherPath;
        name.setAutocomplete(Autocomplete.USERNAME);
        name.setAutocapitalize(Autocapitalize.NONE);
        name.setAutofocus(true);
        otherDoor.setText(otherLabel);
        var form = new Form(
                buttonLabel, () -> door.enter(admit.apply(name.getValue(), password.getValue()), next), name, password);
        addClassNames("page", "narrow");
        add(Parts.box("card", new H1(heading), form, otherDoor));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        next = entry.getLocation()
                .getQueryParameters()
                .getSingleParameter("next")
                .orElse("/");
        otherDoor.setHref(otherPath + "?" + QueryParameters.of("next", next).getQueryString());
    }
}
