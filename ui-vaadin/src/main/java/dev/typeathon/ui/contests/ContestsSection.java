package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import java.time.Clock;
import java.util.List;
import org.springframework.core.annotation.Order;

/** {@code /admin/contests}: the form for a new contest, and those that there are. */
@SpringComponent
@Order(0)
class ContestsSection implements AdminSection {
    @StyleSheet("context://css/contests.css")
    static final class Columns extends Div {}

    private final ContestAdministration administration;
    private final Library library;
    private final ReadModels models;
    private final Site site;
    private final Clock clock;

    ContestsSection(ContestAdministration administration, Library library, ReadModels models, Site site, Clock clock) {
        this.administration = administration;
        this.library = library;
        this.models = models;
        this.site = site;
        this.clock = clock;
    }

    @Override
    public String title() {
        return "Contests";
    }

    @Override
    public List<Task> tasks() {
        return List.of(new Task(
                "Hold a contest",
                "A race, a bomb round or a quiz on the big screen, or a window of time. People join with a code."));
    }

    @Override
    public Component content() {
        var columns = new Columns();
        columns.addClassName("columns");
        columns.add(
                Parts.card("New contest", new ContestForm(administration, library, site, clock)),
                Parts.card(Caller.current().organiser() ? "All contests" : "Contests that you hold", list()));
        return columns;
    }

    private Component list() {
        try {
            Component[] rows = HeldContests.of(Caller.current().staff(), models).stream()
                    .map(ListRows::of)
                    .toArray(Component[]::new);
            return rows.length == 0
                    ? Parts.empty("No contest yet", "Create one, and put its projector page on the wall.")
                    : Parts.box("contest-list", rows);
        } catch (Unavailable down) {
            return Parts.empty(
                    "The list cannot be shown now", "Contests can still be created, and reached by their codes.");
        }
    }
}
