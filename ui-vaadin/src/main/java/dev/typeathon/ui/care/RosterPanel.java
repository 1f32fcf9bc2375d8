package dev.typeathon.ui.care;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.rosters.ClassEnrolment;
import dev.typeathon.command.rosters.ClassEnrolment.Placed;
import dev.typeathon.command.rosters.ClassEnrolment.Upload;
import dev.typeathon.command.rosters.EnrolmentRun;
import dev.typeathon.command.rosters.RosterPlan;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.content.ColumnChooser;
import dev.typeathon.ui.content.FilePicker;
import dev.typeathon.ui.frame.Parts;
import org.jspecify.annotations.Nullable;

/** From a class list, through a preview, to a sheet of one-time passwords. */
@StyleSheet("context://css/roster.css")
@JsModule("context://js/admin/unkept-content.js")
final class RosterPanel extends Div {
    private final transient ClassEnrolment enrolment;
    private final @Nullable String classId;
    private final transient Runnable done;
    private final transient Site site;
    private final Section upload;
    private final Div step = Parts.box("stack");

    RosterPanel(ClassEnrolment enrolment, Site site, @Nullable String classId, Runnable done) {
        this.classId = classId;
        this.done = done;
        this.enrolment = enrolment;
        this.site = site;
        upload = Parts.card(
                "Upload a roster",
                new Paragraph(
                        "A CSV or xlsx file, as Canvas, Moodle, Brightspace or Classroom export it, or your own list. Each login becomes a name; without logins, they are made from the full names. "
                                + (classId == null
                                        ? "A class or section column makes the classes."
                                        : "Everyone on it joins this class.")),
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
        place.removeAll();
        try {
            RosterPlan plan = enrolment.preview(uploadOf(roster));
            place.add(new RosterPreview(roster, plan, newSlips -> enrol(roster, newSlips)));
        } catch (Refusal refusal) {
            // The choice of columns stays, since another class column may be the cure.
            place.add(Parts.empty("This roster cannot be enrolled", refusal.getMessage()));
        }
        return roster;
    }

    private void enrol(Reading<Student> roster, boolean newSlips) {
        EnrolmentRun run = enrolment.begin(uploadOf(roster), newSlips);
        // Another file would take the place of this one's passwords before anyone has printed them.
        upload.setVisible(false);
        show(new EnrolmentProgress(run, () -> finish(roster, run)));
    }

    private void finish(Reading<Student> roster, EnrolmentRun run) {
        Placed placed = enrolment.place(uploadOf(roster));
        String here = "/" + UI.getCurrent().getActiveViewLocation().getPath();
        Div onward = Parts.box("row not-printed", Parts.link(here, "Upload another roster"));
        if (classId == null) {
            placed.classes().forEach(group -> onward.add(Parts.link("/classes/" + group.id(), "Open " + group.name())));
        }
        show(Parts.box("stack", onward, new SlipSheet(run.result().accounts(), site)));
        done.run();
    }

    private Upload uploadOf(Reading<Student> roster) {
        return new Upload(roster, Caller.current().staff(), classId);
    }

    private void show(Component content) {
        step.removeAll();
        step.add(content);
    }
}
