package dev.typeathon.ui.gradebook;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.ui.classes.ClassHeader;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The grid, and the search and the filter above it. Those two are kept in the address. */
final class MarksPanel extends Div {
    private static final int LONGEST_SEARCH = 200;
    private static final String SEARCH = "search";
    private static final String NOT_DONE = "not-done";
    private static final String EVERYONE = "";

    private final TextField search = new TextField("Search by name");
    private final Select<String> notDone = new Select<>();
    private final Text count = new Text("");
    private final MarkGrid grid;
    private transient Sheet sheet;

    /** @param open is given the pupil and the assignment of a cell that was pressed */
    MarksPanel(Sheet sheet, QueryParameters asked, BiConsumer<String, String> open) {
        this.sheet = sheet;
        grid = new MarkGrid(sheet, open);
        search.setMaxLength(LONGEST_SEARCH);
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.setValue(asked.getSingleParameter(SEARCH)
                .filter(text -> text.length() <= LONGEST_SEARCH)
                .orElse(""));
        notDone.setLabel("Show");
        notDone.setItemLabelGenerator(this::labelOf);
        notDone.setItems(Stream.concat(
                        Stream.of(EVERYONE),
                        sheet.group().assignments().stream().map(Assignment::id))
                .toList());
        notDone.setValue(asked.getSingleParameter(NOT_DONE)
                .filter(id -> sheet.group().assignment(id).isPresent())
                .orElse(EVERYONE));
        search.addValueChangeListener(typed -> narrow());
        notDone.addValueChangeListener(chosen -> narrow());
        Anchor csv = Parts.download(
                "/api/classes/%s/gradebook.csv".formatted(sheet.group().id()), "Download CSV");
        addClassName("stack");
        add(Parts.box("row gradebook-tools", search, notDone, Parts.status("muted", count), csv), grid);
        draw();
    }

    /** Shows newer marks in the same order and place. It cannot if the assignments are others by now. */
    boolean update(Sheet newer) {
        if (!grid.fits(newer)) {
            return false;
        }
        sheet = newer;
        draw();
        return true;
    }

    /** The search and the filter, as the address holds them. */
    QueryParameters query() {
        var query = new LinkedHashMap<String, String>();
        query.put(SEARCH, search.getValue());
        query.put(NOT_DONE, chosen().map(Assignment::id).orElse(""));
        query.values().removeIf(String::isEmpty);
        return QueryParameters.simple(query);
    }

    private String labelOf(String assignment) {
        return sheet.group()
                .assignment(assignment)
                .map(set -> "Not done: " + set.name())
                .orElse("Everyone");
    }

    private Optional<Assignment> chosen() {
        return notDone.getOptionalValue().flatMap(sheet.group()::assignment);
    }

    private void narrow() {
        draw();
        String path = ClassHeader.Tab.GRADEBOOK.pathOf(sheet.group().id()).substring(1);
        UI.getCurrent().getPage().getHistory().replaceState(null, new Location(path, query()));
    }

    private void draw() {
        String wanted = NameKey.of(search.getValue().strip());
        Optional<Assignment> only = chosen();
        List<Sheet.Line> lines = sheet.lines().stream()
                .filter(line -> NameKey.of(line.name() + " " + Objects.toString(line.fullName(), ""))
                        .contains(wanted))
                .filter(line -> only.filter(
                                set -> line.row().markFor(set).status().done())
                        .isEmpty())
                .toList();
        String all = Listed.count(sheet.lines().size(), "pupils");
        count.setText(lines.size() == sheet.lines().size() ? all : lines.size() + " of " + all);
        grid.show(sheet, lines, only);
    }
}
