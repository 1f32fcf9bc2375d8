package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.players.Account;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.players.Door;
import dev.typeathon.ui.players.StayLoggedIn;
import java.util.function.Function;

/** The card by which someone without a login gets into a contest or a tournament, and comes back to its page. */
public final class WayIn {
    private WayIn() {}

    /** @param what such as "contest" */
    public static Component byAccount(String what, String path) {
        return Parts.box(
                "card contest-door",
                new H2("This %s needs an account".formatted(what)),
                Parts.row(logIn(path), new Anchor("/register?next=" + path, "Register to join")));
    }

    /**
     * @param join makes an account of a nickname, and joins with it
     * @param more fields that follow the nickname's
     */
    public static Component byNickname(Door door, String path, Function<String, Account> join, Component... more) {
        var nickname = new TextField("Nickname");
        nickname.setHelperText("Everyone will see it. Stay in this browser: there is no password.");
        nickname.setAutofocus(true);
        nickname.setAutocapitalize(Autocapitalize.NONE);
        // The cookie is a nickname's only way back in.
        var stay = new StayLoggedIn(true);
        stay.setHelperText(
                "For 30 days. Untick it on a shared computer: the nickname then ends when the browser closes.");
        Runnable enter = () -> {
            door.countNewAccount();
            door.enter(join.apply(nickname.getValue()), path, stay.getValue(), true, true);
        };
        Form form = new Form("Join", enter, nickname).with(stay);
        for (Component field : more) {
            form.addComponentAtIndex(form.indexOf(stay), field);
        }
        return Parts.box("card contest-door", form, Parts.row(Parts.text("muted", "Have an account?"), logIn(path)));
    }

    private static Anchor logIn(String path) {
        return new Anchor("/login?next=" + path, "Log in to join");
    }
}
