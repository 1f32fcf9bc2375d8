package dev.typeathon.ui.care;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.rosters.RosterEntry;
import dev.typeathon.command.rosters.RosterEntry.Status;
import dev.typeathon.command.rosters.RosterPlan;
import dev.typeathon.command.rosters.RosterPlan.Placement;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.ui.content.ProblemList;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** What enrolling would do for each student, and the buttons that do it. */
final class RosterPreview extends Section {
    /** Of each status, so that the few who are left out show among thousands who are new. */
    private static final int MOST_ROWS = 500;

    /** @param enrol is told whether unused slips are to be replaced */
    RosterPreview(Reading<Student> roster, RosterPlan plan, Consumer<Boolean> enrol) {
        var table = new Listed("Students", "Name", "Full name", "Class", "Account");
        Map<String, List<String>> classes = plan.classesByLogin();
        var counts = new EnumMap<Status, Integer>(Status.class);
        for (RosterEntry entry : plan.entries()) {
            if (counts.merge(entry.status(), 1, Integer::sum) <= MOST_ROWS) {
                table.row(
                        new Text(entry.student().name()),
                        new Text(entry.student().fullName()),
                        new Text(String.join(
                                ", ",
                                classes.getOrDefault(NameKey.of(entry.student().name()), List.of()))),
                        new Text(describe(entry, plan)));
            }
        }
        int fresh = counts.getOrDefault(Status.NEW, 0);
        int unused = counts.getOrDefault(Status.SLIP_UNUSED, 0);
        NativeButton make = Parts.mainButton(
                fresh == 0 && plan.changesClasses() ? "Add the pupils" : "Make " + count(fresh, "account"),
                () -> enrol.accept(false));
        make.setEnabled(fresh > 0 || plan.changesClasses());
        make.setVisible(make.isEnabled() || unused == 0);
        Div buttons = Parts.row(make);
        addClassName("card");
        add(
                new H2("Preview"),
                new ProblemList(roster),
                AdminParts.unkept("The roster’s preview is gone. To make the accounts, choose the file again."));
        if (!plan.placements().isEmpty()) {
            add(classesOf(plan));
        }
        if (unused > 0) {
            add(new Paragraph(
                    "You have %s from an earlier upload. If that sheet was lost or never shown, make new slips. The old ones then stop working."
                            .formatted(count(unused, "unused slip"))));
            String slips = count(unused, "new slip");
            buttons.add(Parts.button(
                    fresh == 0 ? "Make " + slips : "Make %s and %s".formatted(count(fresh, "account"), slips),
                    () -> enrol.accept(true)));
        }
        add(buttons, table);
        if (counts.values().stream().anyMatch(count -> count > MOST_ROWS)) {
            add(Parts.text("muted", "The table shows the first %d of each kind.".formatted(MOST_ROWS)));
        }
    }

    private static Listed classesOf(RosterPlan plan) {
        var table = new Listed("Classes", "Class", "What happens");
        for (Placement place : plan.placements()) {
            SchoolClass existing = place.existing();
            String newcomers = count(place.newcomers(), "pupil");
            table.row(
                    new Text(place.name()),
                    new Text(
                            existing == null
                                    ? "a new class of " + newcomers
                                    : "has %s, and gains %s"
                                            .formatted(count(existing.pupils().size(), "pupil"), newcomers)));
        }
        return table;
    }

    private static String describe(RosterEntry entry, RosterPlan plan) {
        if (!plan.placements().isEmpty() && !entry.joinsClassesOf(plan.sender())) {
            return "someone else’s, or a teacher’s or organiser’s: not added";
        }
        Account account = entry.account();
        boolean renamed = account != null
                && !NameKey.of(account.name()).equals(NameKey.of(entry.student().name()));
        String now = account != null && renamed ? " (now called %s)".formatted(account.name()) : "";
        return switch (entry.status()) {
            case NEW -> "new";
            case SLIP_UNUSED -> "enrolled by you%s, slip not used".formatted(now);
            case ENROLLED -> "enrolled already%s, and left as it is".formatted(now);
            case TAKEN -> "taken already, and left as it is";
        };
    }

    private static String count(int number, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
    }
}
