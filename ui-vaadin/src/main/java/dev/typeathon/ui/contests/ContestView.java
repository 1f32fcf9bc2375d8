package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.contests.ContestEntry;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.players.Door;

/** {@code /contests/{code}}: the lobby, the game and the standings. */
@Route(value = "contests/:code", layout = Frame.class)
@OpenTo(Audience.EVERYONE)
public final class ContestView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    @Tag("contest-page")
    @JsModule("context://js/contests/page.js")
    @StyleSheet("context://css/typing.css")
    @StyleSheet("context://css/contests.css")
    public static final class ContestPage extends Component {
        ContestPage(Terms terms, Caller caller, boolean player, boolean holds) {
            getElement()
                    .setAttribute("data-code", terms.code())
                    .setAttribute("data-game", terms.game().label())
                    .setAttribute("data-player", player)
                    .setAttribute("data-person", player ? caller.actor().id() : "")
                    .setAttribute("data-organiser", holds);
        }
    }

    private final transient Contests contests;
    private final transient ContestEntry entries;
    private final transient Door door;
    private final transient Site site;
    private String name = "";

    ContestView(Contests contests, ContestEntry entries, Door door, Site site) {
        this.contests = contests;
        this.entries = entries;
        this.door = door;
        this.site = site;
        addClassNames("page", "contest", "contest-view");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        Terms terms = contests.glance(entry.getRouteParameters().get("code").orElse(""), ContestState::setup);
        Caller caller = Caller.current();
        name = contests.glance(terms.code(), ContestState::name);
        removeAll();
        add(new H1(name));
        boolean player = contests.read(
                terms.code(), state -> Contests.playerIn(state, caller).isPresent());
        if (!player
                && contests.glance(
                        terms.code(), state -> !state.shut() && state.room().isPresent())) {
            add(guestsWayIn(terms.code()));
        } else if (!player
                && contests.glance(
                        terms.code(),
                        state -> !state.shut()
                                && !state.phase().over()
                                && state.stage().isEmpty())) {
            add(wayIn(terms.code(), terms.nicknames() && !site.membersOnly()));
        }
        add(new ContestPage(terms, caller, player, contests.glance(terms.code(), caller::holds)));
    }

    @Override
    public String getPageTitle() {
        return name + " · Type-A-Thon";
    }

    private Component wayIn(String code, boolean byNickname) {
        String path = Contests.pathOf(code);
        return byNickname
                ? WayIn.byNickname(door, path, nickname -> entries.joinAs(contests.idOf(code), nickname))
                : WayIn.byAccount("contest", path);
    }

    /** A race is open to newcomers after its end too, since a rematch may follow. */
    private Component guestsWayIn(String code) {
        var nickname = new TextField("Nickname");
        nickname.setHelperText("Your friends will see it. You race as a guest, and no account is made.");
        nickname.setAutofocus(true);
        var form = new Form("Join", () -> joinAsGuest(code, nickname.getValue()), nickname);
        var logIn = new Anchor("/login?next=" + Contests.pathOf(code), "Log in to join");
        return Parts.box("card contest-door", form, Parts.row(Parts.text("muted", "Have an account?"), logIn));
    }

    private void joinAsGuest(String code, String nickname) {
        entries.join(contests.idOf(code), Caller.current().actor().id(), nickname.isBlank() ? null : nickname);
        UI.getCurrent().getPage().reload();
    }
}
