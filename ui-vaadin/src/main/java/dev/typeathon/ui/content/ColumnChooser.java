package dev.typeathon.ui.content;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.reading.Column;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Reading.Columns;
import dev.typeathon.ui.frame.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows how a file's columns were understood, or guessed, and lets an organiser say otherwise. */
@StyleSheet("context://css/packs.css")
public final class ColumnChooser extends Div {
    private final transient List<Column> roles;
    private final transient Function<Layout, Reading<?>> reader;
    private final TextField separator = new TextField("Separator");

    /** @param reader reads the file again, and shows the result */
    public ColumnChooser(Reading<?> first, List<Column> roles, Function<Layout, Reading<?>> reader) {
        this.roles = roles;
        this.reader = reader;
        addClassName("stack");
        separator.setMaxLength(Layout.LONGEST_SEPARATOR);
        separator.setPlaceholder("found by itself");
        separator.setHelperText("With its spaces, or “tab”");
        separator.addValueChangeListener(changed -> offer(read(Layout.DETECTED).columns()));
        separator.setVisible(List.of("CSV", "tab-separated text", "plain text").contains(first.format()));
        setVisible(separator.isVisible() || first.columns() != null);
        offer(first.columns());
    }

    private void offer(@Nullable Columns columns) {
        Div fields = Parts.box("pack-columns", separator);
        removeAll();
        add(Parts.text(columns != null && columns.guessed() ? "problem" : "muted", advice(columns)), fields);
        if (columns == null) {
            return;
        }
        var headerLine = new IntegerField("Line of the headings");
        var choosers = new ArrayList<Select<Column>>();
        Runnable readAsChosen =
                () -> read(new Layout(choosers.stream().map(Select::getValue).toList(), headerLine.getValue()));
        headerLine.setValue(columns.headerLine());
        headerLine.setMin(0);
        headerLine.setHelperText("0 if there are none");
        headerLine.addValueChangeListener(changed -> readAsChosen.run());
        fields.add(headerLine);
        for (int index = 0; index < columns.headings().size(); index++) {
            String heading = columns.headings().get(index);
            var chooser = new Select<Column>();
            chooser.setLabel(heading.isEmpty() ? "Column " + (index + 1) : heading);
            chooser.setItems(roles);
            chooser.setItemLabelGenerator(Column::title);
            chooser.setOverlayWidth("22rem");
            chooser.setValue(columns.roles().get(index));
            chooser.addValueChangeListener(changed -> readAsChosen.run());
            choosers.add(chooser);
            fields.add(chooser);
        }
        if (columns.guessed()) {
            readAsChosen.run();
        }
    }

    private Reading<?> read(Layout layout) {
        return reader.apply(layout.separatedBy(separator.isEmpty() ? null : separator.getValue()));
    }

    private static String advice(@Nullable Columns columns) {
        if (columns == null) {
            return "It was read line by line. If it is a table, say what separates its cells.";
        }
        return columns.guessed()
                ? "Its headings are not known, so these columns are a guess. Check each one."
                : "This is how its columns were understood. Change any that is wrong.";
    }
}
