package dev.typeathon.ui.care;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.progressbar.ProgressBar;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.rosters.EnrolmentRun;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Parts;
import java.util.Locale;

/**
 * Advances an enrolment, and shows how far it has come. The page asks for each step when it has drawn the last, so no
 * thread goes on making passwords for a page that has been closed, or for someone who is no longer a teacher or an organiser.
 */
final class EnrolmentProgress extends Section {
    private final transient EnrolmentRun run;
    private final transient Runnable whenFinished;
    private final ProgressBar bar;
    private final Span count = new Span();
    private final Paragraph problem = new Paragraph();
    private final Div stalled = Parts.row(problem, Parts.mainButton("Go on", this::askForStep));

    /** @param whenFinished the last step, which is tried again like any other if it is refused */
    EnrolmentProgress(EnrolmentRun run, Runnable whenFinished) {
        this.run = run;
        this.whenFinished = whenFinished;
        bar = new ProgressBar(0, Math.max(1, run.total()));
        bar.getElement().setAttribute("aria-label", "Students enrolled");
        problem.addClassName("problem");
        problem.getElement().setAttribute("role", "alert");
        addClassName("card");
        add(
                new H2("Enrolling"),
                bar,
                count,
                Parts.text("muted", "Keep this page open. If it is cut off, upload the same file again."),
                stalled,
                AdminParts.unkeptUntilPrinted(
                        "Enrolling was cut off before its slips were shown. Upload the same file again."));
        askForStep();
    }

    private void askForStep() {
        bar.setValue(run.done());
        count.setText(String.format(Locale.ROOT, "%,d of %,d students", run.done(), run.total()));
        stalled.setVisible(false);
        getElement().executeJs("").then(drawn -> step());
    }

    private void step() {
        try {
            Caller.current().staff();
            run.advance();
            if (run.finished()) {
                whenFinished.run();
            } else {
                askForStep();
            }
        } catch (Refusal refusal) {
            problem.setText(refusal.getMessage());
            stalled.setVisible(true);
        }
    }
}
