package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.classes.ClassEntry;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Result;
import dev.typeathon.query.classes.Status;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.classes.ToDo.Item;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** {@code /to-do}: a pupil's assignments and classes. */
@Route(value = "to-do", layout = Frame.class)
@PageTitle("To do · Type-A-Thon")
@StyleSheet("context://css/classes.css")
@OpenTo(Audience.PLAYERS)
public final class ToDoView extends Div {
    static final String PATH = "/to-do";

    private final transient ClassEntry entry;
    private final Instant now;

    ToDoView(ToDo toDo, Classes classes, ClassEntry entry, Clock clock) {
        this.entry = entry;
        now = clock.instant();
        String pupil = Caller.current().actor().id();
        List<SchoolClass> own = classes.ofPupil(pupil);
        List<Item> items = toDo.of(pupil);
        addClassNames("page", "prose");
        add(new H1("To do"));
        if (items.stream().anyMatch(item -> item.mark() == null)) {
            add(Parts.text("class-notice", "Your marks cannot be shown now. You can still play, and it will count."));
        }
        // A term of missed work must not bury what can still be done in time.
        List<Item> open = items.stream()
                .filter(item -> !item.done())
                .sorted(Comparator.comparing(this::overdue))
                .toList();
        add(
                open.isEmpty()
                        ? Parts.empty(
                                "Nothing to do",
                                own.isEmpty()
                                        ? "Join a class with the code from your teacher."
                                        : "What your teacher sets next will be here.")
                        : Parts.box("card to-do", ClassParts.list(open.stream().map(this::entry))));
        if (open.size() < items.size()) {
            add(Parts.card(
                    "Done",
                    ClassParts.list(items.stream()
                            .filter(Item::done)
                            .sorted(Comparator.comparing(
                                            (Item item) -> item.targets().due())
                                    .reversed())
                            .map(this::entry))));
        }
        Div columns = Parts.box("columns class-columns");
        if (!own.isEmpty()) {
            columns.add(Parts.card("Your classes", ClassParts.list(own.stream().map(this::membership))));
        }
        columns.add(Parts.card("Join a class", JoinClassView.form()));
        add(columns);
    }

    private Component entry(Item item) {
        Assignment assignment = item.assignment();
        var lines = new ArrayList<Component>(List.of(
                new Text(item.group().name() + " · " + Wording.task(assignment.task())),
                ClassParts.terms(item.targets())));
        var badges = new ArrayList<Component>();
        Mark mark = item.mark();
        if (mark != null) {
            Result best = mark.best();
            if (best != null) {
                lines.add(Parts.link(
                        "/games/" + best.game(),
                        "Best: %s WPM, %s"
                                .formatted(Figures.tenths(best.shownWpm()), Figures.percent(best.shownAccuracy()))));
            }
            if (overdue(item)) {
                badges.add(Parts.text("badge overdue", "Overdue"));
            }
            if (mark.awaitsReview()) {
                badges.add(Parts.text("badge", "In review"));
            }
            badges.add(Parts.text("badge " + mark.status().label(), label(mark.status())));
        }
        return ClassParts.entry(
                Parts.link(ClassParts.pathOf(assignment), assignment.name()), lines, badges.toArray(Component[]::new));
    }

    private boolean overdue(Item item) {
        return !item.done() && now.isAfter(item.targets().due());
    }

    private static String label(Status status) {
        return switch (status) {
            case NOT_STARTED -> "Not started";
            case TRIED -> "Tried";
            case LATE -> "Passed late";
            case PASSED -> "Passed";
        };
    }

    private Component membership(SchoolClass group) {
        return ClassParts.entry(
                new Span(group.name()),
                List.of(),
                AdminParts.rowButton(
                        "Leave",
                        group.name(),
                        () -> ClassParts.confirm(
                                "Leave %s?".formatted(group.name()),
                                "Its teachers will see that you have left. To come back, you need its code.",
                                "Leave",
                                () -> {
                                    entry.leave(
                                            group.id(), Caller.current().actor().id());
                                    UI.getCurrent().getPage().reload();
                                })));
    }
}
