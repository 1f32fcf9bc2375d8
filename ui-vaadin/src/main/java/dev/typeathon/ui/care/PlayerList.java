package dev.typeathon.ui.care;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.Roll;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * The players, with a search; choosing one opens what can be done for them. The search, the page and the chosen player
 * are kept in the address.
 */
final class PlayerList extends Div implements AfterNavigationObserver {
    private static final int PAGE = 25;
    private static final int LONGEST_SEARCH = 200;

    private final transient Roll roll;
    private final transient Accounts accounts;
    private final transient AccountAdministration administration;
    private final TextField search = new TextField("Search by name or full name");
    private final Div card = new Div();
    private final Div found = Parts.box("stack");
    private int page = 1;
    /** An id and not a name, which could be another player's by the time of a reload. */
    private String chosen = "";

    PlayerList(Roll roll, Accounts accounts, AccountAdministration administration) {
        this.roll = roll;
        this.accounts = accounts;
        this.administration = administration;
        search.setMaxLength(LONGEST_SEARCH);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.addValueChangeListener(typed -> {
            if (typed.isFromClient()) {
                turnTo(1);
            }
        });
        card.setVisible(false);
        addClassName("stack");
        add(card, Parts.card("Players", search, found));
    }

    @Override
    public void afterNavigation(AfterNavigationEvent arrival) {
        QueryParameters asked = arrival.getLocation().getQueryParameters();
        search.setValue(asked.getSingleParameter("search")
                .filter(text -> text.length() <= LONGEST_SEARCH)
                .orElse(""));
        page = Pager.pageIn(asked) + 1;
        asked.getSingleParameter("player").flatMap(accounts::withId).ifPresent(this::open);
        list();
    }

    private void turnTo(int wanted) {
        page = wanted;
        list();
        keepInAddress();
    }

    private void list() {
        List<Account> matching = roll.matching(search.getValue(), (page - 1) * PAGE, PAGE + 1);
        var table = new Listed("Players", "Name", "Full name", "Standing", "Care");
        table.addClassName("actionable");
        for (Account account : matching.subList(0, Math.min(PAGE, matching.size()))) {
            table.row(
                    Parts.link(Parts.profileOf(account.name()), account.name()),
                    new Text(account.fullName()),
                    new Text(standing(account)),
                    AdminParts.rowButton("Manage", account.name(), () -> {
                        open(account);
                        card.scrollIntoView();
                        keepInAddress();
                    }));
        }
        NativeButton back = AdminParts.resendable(Parts.button("Previous", () -> turnTo(page - 1)));
        NativeButton on = AdminParts.resendable(Parts.button("Next", () -> turnTo(page + 1)));
        back.setVisible(page > 1);
        on.setVisible(matching.size() > PAGE);
        Div pager = Parts.row(back, on);
        pager.getElement().setAttribute("data-repeatable", true);
        found.removeAll();
        found.add(matching.isEmpty() ? Parts.empty("Nobody matches", "Try a part of the name.") : table, pager);
    }

    private void open(Account account) {
        chosen = account.id();
        card.removeAll();
        card.add(new PlayerCard(account, administration, this::close));
        card.setVisible(true);
    }

    private void close() {
        chosen = "";
        card.removeAll();
        card.setVisible(false);
        turnTo(page);
    }

    private void keepInAddress() {
        var query = new LinkedHashMap<String, String>();
        query.put("search", search.getValue());
        query.put("page", page == 1 ? "" : Integer.toString(page));
        query.put("player", chosen);
        query.values().removeIf(String::isEmpty);
        UI.getCurrent()
                .getPage()
                .getHistory()
                .replaceState(null, new Location("admin/players", QueryParameters.simple(query)));
    }

    private static String standing(Account account) {
        if (account.suspended()) {
            return "suspended";
        }
        if (account.organiser()) {
            return "organiser";
        }
        if (account.teacher()) {
            return "teacher";
        }
        if (account.hasOneTimePassword()) {
            return "one-time password";
        }
        return account.hasPassword() ? "player" : "nickname only";
    }
}
