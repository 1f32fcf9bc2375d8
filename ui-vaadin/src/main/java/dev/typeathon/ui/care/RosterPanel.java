package dev.typeathon.ui.care;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.content.FilePicker;
import dev.typeathon.ui.content.ProblemList;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.ArrayList;
import java.util.List;

/** From a class list, through a preview, to a sheet of one-time passwords. */
@StyleSheet("context://css/roster.css")
final class RosterPanel extends Div {
    private static final int PREVIEWED = 500;

    private final transient Care care;
    private final transient Site site;
    private final Div step = Parts.box("stack");

    RosterPanel(Care care, Site site) {
        this.care = care;
        this.site = site;
        var upload = Parts.card(
                "Upload a roster",
                new Paragraph(
                        "A CSV or xlsx file, as Canvas or Moodle export it. Each login becomes a name. Only organisers see full names."),
                new FilePicker((name, file) -> preview(file)));
        upload.addClassName("not-printed");
        addClassName("stack");
        add(upload, step);
    }

    private void preview(byte[] file) {
        step.removeAll();
        try {
            step.add(previewOf(Rosters.read(file)));
        } catch (Refusal refusal) {
            step.add(Parts.empty("This file cannot be read as a roster", refusal.getMessage()));
        }
    }

    private Section previewOf(Reading<Student> roster) {
        var table = new Listed("Students", "Name", "Full name", "Account");
        List<Student> fresh = new ArrayList<>();
        for (Student student : roster.items().subList(0, Math.min(roster.items().size(), Care.LARGEST_CLASS + 1))) {
            boolean taken = care.isTaken(student.name());
            if (!taken) {
                fresh.add(student);
            }
            if (taken || fresh.size() <= PREVIEWED) {
                table.row(
                        new Text(student.name()),
                        new Text(student.fullName()),
                        new Text(taken ? "taken already, and left as it is" : "new"));
            }
        }
        NativeButton create = Parts.mainButton(
                "Make %d %s".formatted(fresh.size(), fresh.size() == 1 ? "account" : "accounts"),
                () -> showSheet(care.enrol(roster.items())));
        create.setEnabled(!fresh.isEmpty());
        return Parts.card("Preview", new ProblemList(roster), table, Parts.row(create));
    }

    private void showSheet(Care.Enrolment enrolment) {
        Div sheet = Parts.box("slips");
        for (Care.Slip slip : enrolment.accounts()) {
            sheet.add(Parts.box(
                    "slip",
                    Parts.text("slip-holder", slip.fullName().isEmpty() ? slip.name() : slip.fullName()),
                    new Span(site.url() + "/login"),
                    Parts.row(Parts.text("muted", "Name"), Parts.text("slip-name", slip.name())),
                    Parts.row(Parts.text("muted", "Password"), Parts.text("slip-password", slip.password()))));
        }
        Div advice = Parts.box(
                "row spread not-printed",
                new Span(
                        "Print this sheet now: its passwords are not shown again. Each works once, to choose another."),
                Parts.mainButton("Print", () -> UI.getCurrent().getPage().executeJs("setTimeout(() => print())")));
        step.removeAll();
        step.add(advice, sheet);
    }
}
