package dev.typeathon.ui.care;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.rosters.EnrolmentRun;
import dev.typeathon.command.rosters.RosterEnrolment;
import dev.typeathon.command.rosters.RosterEntry;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.content.ColumnChooser;
import dev.typeathon.ui.content.FilePicker;
import dev.typeathon.ui.frame.Parts;
import java.util.List;

/** From a class list, through a preview, to a sheet of one-time passwords. */
@StyleSheet("context://css/roster.css")
final class RosterPanel extends Div {
    private final transient RosterEnrolment enrolment;
    private final transient Site site;
    private final Section upload;
    private final Div step = Parts.box("stack");

    RosterPanel(RosterEnrolment enrolment, Site site) {
        this.enrolment = enrolment;
        this.site = site;
        upload = Parts.card(
                "Upload a roster",
                new Paragraph(
                        "A CSV or xlsx file, as Canvas, Moodle, Brightspace or Classroom export it, or your own list. Each login becomes a name; without logins, they are made from the full names. Only organisers see full names."),
                new FilePicker((name, file) -> preview(file)));
        upload.addClassName("not-printed");
        addClassName("stack");
        add(upload, step);
    }

    private void preview(byte[] file) {
        try {
            var students = new Div();
            var columns = new ColumnChooser(
                    list(Rosters.read(file), students),
                    Rosters.columns(),
                    layout -> list(Rosters.read(file, layout), students));
            show(Parts.box("stack", Parts.card("Columns", columns), students));
        } catch (Refusal refusal) {
            show(Parts.empty("This file cannot be read as a roster", refusal.getMessage()));
        }
    }

    private Reading<Student> list(Reading<Student> roster, Div place) {
        List<RosterEntry> entries =
                enrolment.preview(roster.items(), Caller.current().author());
        place.removeAll();
        place.add(new RosterPreview(roster, entries, newSlips -> enrol(roster.items(), newSlips)));
        return roster;
    }

    private void enrol(List<Student> students, boolean newSlips) {
        EnrolmentRun run = enrolment.begin(students, Caller.current().author(), newSlips);
        // Another file would take the place of this one's passwords before anyone has printed them.
        upload.setVisible(false);
        show(new EnrolmentProgress(run, () -> {
            show(new SlipSheet(run.result().accounts(), site));
            step.addComponentAsFirst(
                    Parts.box("row not-printed", Parts.link("/admin/roster", "Upload another roster")));
        }));
    }

    private void show(Component content) {
        step.removeAll();
        step.add(content);
    }
}
