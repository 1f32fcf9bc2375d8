package dev.typeathon.ui.gradebook;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.renderer.LitRenderer;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.ui.frame.LocalMoment;
import dev.typeathon.ui.frame.Parts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row for every pupil, and a column for every assignment, the latest first. Cells are drawn in the browser from
 * templates, since a component for each would be thousands in the session.
 */
final class MarkGrid extends Grid<Sheet.Line> {
    /** Up to so many rows, the page scrolls and the grid does not. */
    private static final int MOST_ROWS_SHOWN_AT_ONCE = 12;

    private static final String PUPIL = """
            <div class="gradebook-cell" title=${item.whole}><a router-ignore href=${item.profile}>${item.name}</a>\
            <small>${item.note}</small></div>""";
    private static final String TREND = """
            <div class="gradebook-cell"><b data-trend=${item.way}>${item.change}</b><small>${item.both}</small></div>""";
    private static final String MARK = """
            <button class="gradebook-cell gradebook-mark" data-status=${item.status} @click=${open}>\
            <span class="visually-hidden">${item.whose}</span>\
            <b><span aria-hidden="true">${item.sign} </span>${item.state}</b>\
            <small>${item.detail}</small></button>""";

    private static final Comparator<Sheet.Line> MOST_IMPROVED_FIRST =
            Comparator.comparingDouble(line -> -changeOr(Double.NEGATIVE_INFINITY, line));

    private final List<Column<Sheet.Line>> aboutPupils = new ArrayList<>();
    private final Map<String, Column<Sheet.Line>> byAssignment = new LinkedHashMap<>();
    private final Column<Sheet.Line> names;

    /** @param open is given the pupil and the assignment of a cell that was pressed */
    MarkGrid(Sheet sheet, BiConsumer<String, String> open) {
        addClassName("gradebook-grid");
        setAriaLabel("Gradebook");
        setSelectionMode(SelectionMode.NONE);
        setEmptyStateText("No pupil matches.");
        names = addNames();
        addActivity();
        var latestFirst = new ArrayList<>(sheet.group().assignments());
        Collections.reverse(latestFirst);
        latestFirst.forEach(assignment -> byAssignment.put(assignment.id(), addMarks(assignment, open)));
    }

    /**
     * Shows these lines, in the order that the reader has chosen.
     *
     * @param only an assignment whose column is to stand alone, next to the names
     */
    void show(Sheet sheet, List<Sheet.Line> lines, Optional<Assignment> only) {
        for (Assignment assignment : sheet.group().assignments()) {
            Column<Sheet.Line> column = Objects.requireNonNull(byAssignment.get(assignment.id()));
            column.setHeader(heading(
                    assignment.name(),
                    new Span(
                            new Text("due "),
                            LocalMoment.dayOf(assignment.targets().due())),
                    new Span("%d of %d done"
                            .formatted(sheet.done(assignment), sheet.lines().size()))));
            column.setVisible(only.map(assignment::equals).orElse(true));
        }
        var order = new ArrayList<>(List.of(names));
        order.addAll(aboutPupils);
        order.addAll(only.isPresent() ? 1 : order.size(), byAssignment.values());
        setColumnOrder(order);
        getStyle().set("--gradebook-assignments", String.valueOf(only.isPresent() ? 1 : byAssignment.size()));
        setAllRowsVisible(lines.size() <= MOST_ROWS_SHOWN_AT_ONCE);
        setItems(lines);
    }

    /** Whether it has a column for just these assignments. */
    boolean fits(Sheet sheet) {
        return byAssignment
                .keySet()
                .equals(sheet.group().assignments().stream().map(Assignment::id).collect(Collectors.toSet()));
    }

    private Column<Sheet.Line> addNames() {
        return addColumn(LitRenderer.<Sheet.Line>of(PUPIL)
                        .withProperty("name", Sheet.Line::name)
                        .withProperty("profile", line -> Parts.profileOf(line.name()))
                        .withProperty("note", MarkGrid::noteOn)
                        .withProperty("whole", line -> (line.name() + " " + noteOn(line)).strip()))
                .setHeader(heading("Pupil"))
                .setComparator(Comparator.comparing(Sheet.Line::name, String.CASE_INSENSITIVE_ORDER))
                .setRowHeader(true)
                .setFrozen(true)
                .setWidth("var(--gradebook-names)")
                .setFlexGrow(0);
    }

    private static String noteOn(Sheet.Line line) {
        return Stream.of(line.suspended() ? "suspended" : null, line.fullName())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
    }

    private void addActivity() {
        aboutPupils.add(addColumn(LitRenderer.<Sheet.Line>of(TREND)
                        .withProperty("way", line -> (int) Math.signum(changeOr(0, line)))
                        .withProperty("change", line -> Wording.change(line.change()))
                        .withProperty(
                                "both",
                                line -> Wording.firstAndLatest(line.row().trend())))
                .setHeader(heading("Trend", new Span("first → latest"), new Span("WPM")))
                .setComparator(MOST_IMPROVED_FIRST)
                .setWidth("8.5rem"));
        aboutPupils.add(addColumn(line -> Wording.minutes(line.row().minutes()))
                .setHeader(heading("Minutes", new Span("this week")))
                .setComparator(Comparator.comparingDouble(line -> line.row().minutes()))
                .setWidth("6.25rem"));
        aboutPupils.add(addColumn(line -> Wording.day(line.row().lastActive()))
                .setHeader(heading("Last active"))
                .setComparator(Comparator.comparing(
                        line -> Objects.requireNonNullElse(line.row().lastActive(), Instant.MIN)))
                .setWidth("8rem"));
    }

    private static double changeOr(double unknown, Sheet.Line line) {
        return Objects.requireNonNullElse(line.change(), unknown);
    }

    private Column<Sheet.Line> addMarks(Assignment assignment, BiConsumer<String, String> open) {
        Function<Sheet.Line, Mark> markOf = line -> line.row().markFor(assignment);
        Comparator<Mark> leastDoneFirst = Comparator.comparing(Mark::status)
                .thenComparingDouble(
                        mark -> mark.best() == null ? -1 : mark.best().wpm());
        return addColumn(LitRenderer.<Sheet.Line>of(MARK)
                        .withProperty("whose", line -> "%s, %s: ".formatted(line.name(), assignment.name()))
                        .withProperty(
                                "status", line -> markOf.apply(line).status().label())
                        .withProperty("sign", line -> Wording.sign(markOf.apply(line)))
                        .withProperty("state", line -> Wording.state(markOf.apply(line)))
                        .withProperty("detail", line -> Wording.detail(markOf.apply(line)))
                        .withFunction("open", line -> open.accept(line.row().pupil(), assignment.id())))
                .setComparator(Comparator.comparing(markOf, leastDoneFirst))
                .setWidth("8.25rem");
    }

    private static Div heading(String title, Span... notes) {
        Div heading = Parts.box("gradebook-heading", new Span(title));
        heading.setTitle(title);
        heading.add(notes);
        return heading;
    }
}
