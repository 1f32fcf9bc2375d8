package dev.typeathon.ui.gradebook;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.classes.WeakKey;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.classes.ClassHeader;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Route(value = "classes/:id/gradebook", layout = Frame.class)
@OpenTo(Audience.STAFF)
@StyleSheet("context://css/gradebook.css")
public final class GradebookView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient Sheets sheets;
    private final transient Assignments assignments;
    private @Nullable MarksPanel panel;
    private String classId = "";
    private String title = "Gradebook";

    GradebookView(Sheets sheets, Assignments assignments) {
        this.sheets = sheets;
        this.assignments = assignments;
        addClassNames("page", "gradebook");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        classId = entry.getRouteParameters().get("id").orElse("");
        show(entry.getLocation().getQueryParameters());
    }

    @Override
    public String getPageTitle() {
        return title;
    }

    private void show(QueryParameters asked) {
        SchoolClass group = sheets.classOf(classId, Caller.current());
        title = "Gradebook · " + group.name();
        panel = null;
        removeAll();
        add(new ClassHeader(group, ClassHeader.Tab.GRADEBOOK));
        if (group.pupils().isEmpty()) {
            add(Parts.empty("No pupils yet", "Add them under Pupils, from a roster or with the join code."));
            return;
        }
        try {
            Sheet sheet = sheets.of(classId, Caller.current());
            panel = new MarksPanel(sheet, asked, this::open);
            add(panel, weakestKeys(sheet.weakestKeys()));
        } catch (Unavailable down) {
            Div notice = Parts.empty(
                    "The gradebook cannot be shown just now",
                    "Pupils can still do their assignments, and every attempt is kept.");
            notice.add(Parts.button("Try again", () -> show(asked)));
            add(notice);
        }
    }

    /** The page may have been open for a whole lesson, so the cell is read again, and with it the reader's rights. */
    private void open(String pupil, String assignmentId) {
        Sheet sheet = sheets.of(classId, Caller.current());
        Assignment assignment = sheet.group().assignment(assignmentId).orElse(null);
        Sheet.Line line = sheet.lines().stream()
                .filter(one -> one.row().pupil().equals(pupil))
                .findFirst()
                .orElse(null);
        update(sheet);
        if (assignment == null || line == null) {
            Notices.problem("This pupil or this assignment is no longer in the class.");
            return;
        }
        getChildren().filter(MarkDialog.class::isInstance).toList().forEach(this::remove);
        var dialog = new MarkDialog(line, assignment, assignments, () -> update(sheets.of(classId, Caller.current())));
        add(dialog);
        dialog.open();
    }

    private void update(Sheet sheet) {
        if (panel != null && !panel.update(sheet)) {
            show(panel.query());
        }
    }

    private static Component weakestKeys(List<WeakKey> keys) {
        var list = new OrderedList();
        list.addClassName("gradebook-keys");
        keys.forEach(key -> list.add(new ListItem(
                Parts.text("gradebook-key", key.key().equals(" ") ? "space" : key.key()),
                new Span(Figures.percent(key.missedPercent()) + " missed"),
                Parts.text("muted", key.millis() == 0 ? Wording.NOTHING : Figures.fixed(key.millis(), 0) + " ms"))));
        return Parts.card(
                "The class's weakest keys",
                keys.isEmpty() ? Parts.empty("None yet", "They appear once the pupils have typed a little.") : list);
    }
}
