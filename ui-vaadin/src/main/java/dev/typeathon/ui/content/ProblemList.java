package dev.typeathon.ui.content;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import dev.typeathon.command.content.reading.Problem;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.List;

/** What is wrong with a file, each problem with its line. It is invisible if there is none. */
@StyleSheet("context://css/packs.css")
public final class ProblemList extends Div {
    public ProblemList(Reading<?> reading) {
        List<Problem> shown = reading.firstProblems();
        var table = new Listed("Problems", "Line", "Kind", "Problem");
        table.addClassName("pack-rows");
        for (Problem problem : shown) {
            String severity = problem.severity().label();
            table.row(
                    new Text(problem.line() > 0 ? Integer.toString(problem.line()) : "–"),
                    Parts.text("badge severity-" + severity, severity),
                    new Text(problem.message()));
        }
        add(table);
        if (shown.size() < reading.problems().size()) {
            add(Parts.text(
                    "muted",
                    "And %s more; “typeathon content check” lists them all."
                            .formatted(reading.problems().size() - shown.size())));
        }
        setVisible(!shown.isEmpty());
    }
}
