package dev.typeathon.ui.tournaments;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.query.Paging;
import dev.typeathon.query.tournaments.TournamentList;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import org.springframework.core.annotation.Order;

/** {@code /admin/tournaments}: the form for a new tournament, and the latest that there are. */
@SpringComponent
@Order(1)
class TournamentsSection implements AdminSection {
    @StyleSheet("context://css/tournaments/form.css")
    static final class Columns extends Div {}

    private final TournamentAdministration administration;
    private final TournamentList list;
    private final Library library;
    private final Classes classes;
    private final Site site;

    TournamentsSection(
            TournamentAdministration administration, TournamentList list, Library library, Classes classes, Site site) {
        this.classes = classes;
        this.administration = administration;
        this.list = list;
        this.library = library;
        this.site = site;
    }

    @Override
    public String title() {
        return "Tournaments";
    }

    @Override
    public List<Task> tasks() {
        return List.of(new Task(
                "Hold a tournament", "Races, a bomb round and a quiz under one code, with one champion at the end."));
    }

    @Override
    public Component content() {
        Component[] rows = list.all(Paging.of(null, null)).rows().stream()
                .map(TournamentsSection::row)
                .toArray(Component[]::new);
        var columns = new Columns();
        columns.addClassName("tournament-columns");
        columns.add(
                Parts.card("New tournament", new TournamentForm(administration, library, classes.all(), site)),
                Parts.card(
                        "Latest tournaments",
                        rows.length == 0
                                ? Parts.empty(
                                        "No tournament yet", "Create one, and put its projector page on the wall.")
                                : Parts.box("contest-list", rows)));
        return columns;
    }

    private static Component row(TournamentList.Entry tournament) {
        String progress = switch (tournament.phase()) {
            case LOBBY -> "Not begun";
            case PLAYING, BETWEEN -> "At stage %d of %d".formatted(tournament.stage(), tournament.stages());
            case FINISHED -> "Finished";
        };
        String about = "%s, %s, created %s"
                .formatted(
                        progress, Listed.count(tournament.players(), "players"), Moments.spell(tournament.createdAt()));
        return Parts.box(
                "row spread",
                Parts.link(Tournaments.pathOf(tournament.code()), tournament.name()),
                Parts.text("badge", tournament.code()),
                Parts.text("muted", about));
    }
}
