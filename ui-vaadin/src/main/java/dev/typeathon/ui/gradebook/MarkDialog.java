package dev.typeathon.ui.gradebook;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Result;
import dev.typeathon.ui.classes.AllowanceForm;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;
import java.util.LinkedHashMap;

/** One cell of the gradebook: the way to its replays, and to an allowance. */
final class MarkDialog extends Dialog {
    /** @param changed runs once an allowance is stored */
    MarkDialog(Sheet.Line line, Assignment assignment, Assignments assignments, Runnable changed) {
        Mark mark = line.row().markFor(assignment);
        setHeaderTitle(line.name() + " · " + assignment.name());
        addClassName("gradebook-dialog");
        add(Parts.box(
                "stack",
                new Span(summary(mark)),
                replays(mark),
                new H3("A later date or lower targets"),
                new AllowanceForm(assignments, assignment, line.row().pupil(), () -> {
                    close();
                    Notices.done("Saved for %s.".formatted(line.name()));
                    changed.run();
                })));
        getFooter().add(Parts.button("Close", this::close));
    }

    private static String summary(Mark mark) {
        if (mark.attempts() == 0) {
            return "Not started.";
        }
        String attempts = Listed.count(mark.attempts(), "attempts");
        Result best = mark.best();
        String state = switch (mark.status()) {
            case PASSED -> "Passed";
            case LATE -> "Passed late";
            case TRIED, NOT_STARTED -> "Not passed";
        };
        return best == null
                ? "%s, with %s and none that counts.".formatted(state, attempts)
                : "%s, with %s. Best: %s WPM, %s accuracy."
                        .formatted(
                                state,
                                attempts,
                                Figures.tenths(best.shownWpm()),
                                Figures.percent(best.shownAccuracy()));
    }

    private static Div replays(Mark mark) {
        var labels = new LinkedHashMap<String, String>();
        if (mark.best() != null) {
            labels.put(mark.best().game(), "Replay the best attempt");
        }
        if (mark.inReview() != null) {
            labels.put(mark.inReview(), "See the attempt that awaits review");
        }
        if (mark.latest() != null) {
            labels.putIfAbsent(mark.latest(), "Replay the latest attempt");
        }
        Div links = Parts.row();
        labels.forEach((game, label) -> {
            Anchor link = Parts.link("/games/" + game, label);
            link.addClassName("button");
            links.add(link);
        });
        links.setVisible(!labels.isEmpty());
        return links;
    }
}
