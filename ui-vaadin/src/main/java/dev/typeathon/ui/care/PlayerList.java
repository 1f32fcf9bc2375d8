package dev.typeathon.ui.care;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Roll;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.List;

/** The players, with a search; choosing one opens what can be done for them. */
final class PlayerList extends Div {
    private static final int PAGE = 25;

    private final transient Roll roll;
    private final transient AccountAdministration administration;
    private final TextField search = new TextField("Search by name or full name");
    private final Div chosen = new Div();
    private final Div found = Parts.box("stack");
    private int offset;

    PlayerList(Roll roll, AccountAdministration administration) {
        this.roll = roll;
        this.administration = administration;
        search.setMaxLength(200);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.addValueChangeListener(typed -> turnTo(0));
        chosen.setVisible(false);
        addClassName("stack");
        add(chosen, Parts.card("Players", search, found));
        turnTo(0);
    }

    private void turnTo(int first) {
        offset = first;
        List<Account> accounts = roll.matching(search.getValue(), offset, PAGE + 1);
        var table = new Listed("Players", "Name", "Full name", "Standing", "Care");
        for (Account account : accounts.subList(0, Math.min(PAGE, accounts.size()))) {
            NativeButton manage = Parts.button("Manage", () -> choose(account));
            manage.setAriaLabel("Manage " + account.name());
            table.row(
                    new Anchor(Parts.profileOf(account.name()), account.name()),
                    new Text(account.fullName()),
                    new Text(standing(account)),
                    manage);
        }
        NativeButton back = Parts.button("Previous", () -> turnTo(offset - PAGE));
        NativeButton on = Parts.button("Next", () -> turnTo(offset + PAGE));
        back.setVisible(offset > 0);
        on.setVisible(accounts.size() > PAGE);
        found.removeAll();
        found.add(
                accounts.isEmpty() ? Parts.empty("Nobody matches", "Try a part of the name.") : table,
                Parts.row(back, on));
    }

    private void choose(Account account) {
        var card = new PlayerCard(account, administration, () -> {
            chosen.setVisible(false);
            turnTo(offset);
        });
        chosen.removeAll();
        chosen.add(card);
        chosen.setVisible(true);
        card.scrollIntoView();
    }

    private static String standing(Account account) {
        if (account.suspended()) {
            return "suspended";
        }
        if (account.organiser()) {
            return "organiser";
        }
        if (account.hasOneTimePassword()) {
            return "one-time password";
        }
        return account.passwordHash().isEmpty() ? "nickname only" : "player";
    }
}
