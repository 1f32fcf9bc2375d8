package dev.typeathon.ui.profile;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.games.GameHiding;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.players.Profile;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

@Route(value = "players/:name", layout = Frame.class)
@OpenTo(Audience.EVERYONE)
@StyleSheet("context://css/boards.css")
@StyleSheet("context://css/profile.css")
@StyleSheet("context://css/charts.css")
public final class ProfileView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private static final DateTimeFormatter MONTH =
            DateTimeFormatter.ofPattern("MMMM yyyy", Locale.ENGLISH).withZone(ZoneOffset.UTC);

    private final transient Profiles profiles;
    private final transient GameHiding hiding;
    private String title = "Profile";

    ProfileView(Profiles profiles, GameHiding hiding) {
        this.hiding = hiding;
        this.profiles = profiles;
        addClassNames("page", "profile");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        int page = Pager.pageIn(entry.getLocation().getQueryParameters());
        show(Parts.decoded(entry.getRouteParameters().get("name").orElse("")), page, page > 0);
    }

    /** @param atHistory whether the reader was in the history, and so is to find it in sight */
    private void show(String name, int page, boolean atHistory) {
        Profile profile = profiles.named(name, Caller.current());
        title = profile.name();
        removeAll();
        add(heading(profile));
        Component[] podiums = profiles.podiums(profile, Caller.current()).stream()
                .map(PodiumLine::row)
                .toArray(Component[]::new);
        if (podiums.length > 0) {
            add(Parts.card("Podiums", Parts.box("podium-lines", podiums)));
        }
        if (profile.career().games().isEmpty()) {
            add(Parts.empty("No games yet", "Averages, bests and replays appear here after the first one."));
        } else {
            profiles.sections().forEach(section -> add(section.cards(profile)));
            Component history = Parts.card(
                    "History", new GameHistory(profiles, hiding, profile, page, open -> show(name, open, true)));
            add(history);
            if (atHistory) {
                history.scrollIntoView();
            }
        }
    }

    @Override
    public String getPageTitle() {
        return title;
    }

    private static Component heading(Profile profile) {
        Career career = profile.career();
        Span initial =
                Parts.text("profile-initial", Character.toString(profile.name().codePointAt(0)));
        initial.getElement().setAttribute("aria-hidden", "true");
        String facts = Listed.count(career.games().size(), "games") + " started"
                + (career.since() == null ? "" : " · here since " + MONTH.format(career.since()));
        Div heading =
                Parts.box("profile-heading", initial, new Div(new H1(profile.name()), Parts.text("muted", facts)));
        if (career.suspended()) {
            heading.add(Parts.text("badge", "suspended"));
        }
        return heading;
    }
}
