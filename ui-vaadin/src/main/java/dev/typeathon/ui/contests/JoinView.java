package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.query.tournaments.LiveTournaments;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import java.util.Locale;

/** {@code /contests}: the way in for someone who has a code, a race among friends, and what they are in already. */
@Route(value = "contests", layout = Frame.class)
@PageTitle("Contests · Type-A-Thon")
@StyleSheet("context://css/contests.css")
@OpenTo(Audience.EVERYONE)
public final class JoinView extends Div {
    @Tag("race-friends")
    @JsModule("context://js/contests/race-friends.js")
    static final class RaceFriends extends Component {
        RaceFriends(Caller caller) {
            getElement().setAttribute("data-guest", caller.account().isEmpty());
        }
    }

    private final transient Contests contests;
    private final transient LiveTournaments tournaments;

    JoinView(Contests contests, LiveTournaments tournaments, OwnContests own) {
        this.contests = contests;
        this.tournaments = tournaments;
        Caller caller = Caller.current();
        addClassNames("page", "narrow");
        add(byCode(caller), raceFriends(caller));
        if (caller.canPlay()) {
            list(own, caller);
        }
    }

    private Component byCode(Caller caller) {
        var code = new TextField("Code");
        code.addClassName("code-field");
        code.setAutofocus(true);
        code.setAutocomplete(Autocomplete.OFF);
        code.setAutocapitalize(Autocapitalize.CHARACTERS);
        var form = new Form(
                "Go to the contest", () -> UI.getCurrent().getPage().setLocation(pathOf(code.getValue())), code);
        Div card = Parts.box(
                "card",
                new H1("Join a contest"),
                Parts.text(
                        "muted", "The code is on the projector, or in your invitation. A class's code works here too."),
                form);
        if (caller.asStaff().isPresent()) {
            card.add(new Anchor(caller.organiser() ? "/admin/contests" : "/contests/new", "Create a contest"));
        }
        return card;
    }

    private String pathOf(String code) {
        if (JoinCodes.isForClass(code)) {
            return "/join/" + JoinCodes.bare(code).toUpperCase(Locale.ROOT);
        }
        return tournaments
                .glance(
                        TournamentIds.ofCode(code),
                        state -> "/tournaments/" + code.strip().toUpperCase(Locale.ROOT))
                .orElseGet(() -> Contests.pathOf(
                        contests.glance(code, state -> state.setup().code())));
    }

    private static Component raceFriends(Caller caller) {
        return Parts.card(
                "A race of your own",
                Parts.text(
                        "muted",
                        "You get a link for up to 20 players. It is a race of 30 seconds; on the typing page, you can choose another."),
                new RaceFriends(caller));
    }

    private void list(OwnContests own, Caller caller) {
        try {
            Component[] rows = own.of(caller.actor()).stream().map(ListRows::of).toArray(Component[]::new);
            if (rows.length > 0) {
                add(Parts.card("Your contests", Parts.box("contest-list", rows)));
            }
        } catch (Unavailable down) {
            add(Parts.empty("Your contests cannot be listed now", "You can still reach them by their codes."));
        }
    }
}
