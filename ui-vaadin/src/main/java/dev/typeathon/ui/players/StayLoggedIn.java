package dev.typeathon.ui.players;

import com.vaadin.flow.component.checkbox.Checkbox;

/** Chooses between a login that lasts and one that ends with the browser's session. */
public final class StayLoggedIn extends Checkbox {
    public StayLoggedIn(boolean ticked) {
        super("Stay logged in", ticked);
        setHelperText("For 30 days, and not only until the browser closes. Not for a shared computer.");
    }
}
