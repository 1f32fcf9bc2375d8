package dev.typeathon.ui.content;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.typeathon.command.content.reading.Column;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Shows how a table's columns were understood, and lets an organiser say otherwise. */
final class ColumnChooser extends Div {
    private final transient List<Select<Column>> choosers = new ArrayList<>();
    private final IntegerField headerLine = new IntegerField("Line of the headings");

    ColumnChooser(Columns columns, List<Column> roles, Consumer<Layout> chosen) {
        addClassName("pack-columns");
        headerLine.setValue(columns.headerLine());
        headerLine.setMin(0);
        headerLine.setHelperText("0 if there are none");
        headerLine.addValueChangeListener(changed -> chosen.accept(layout()));
        add(headerLine);
        for (int index = 0; index < columns.headings().size(); index++) {
            String heading = columns.headings().get(index);
            var chooser = new Select<Column>();
            chooser.setLabel(heading.isEmpty() ? "Column " + (index + 1) : heading);
            chooser.setItems(roles);
            chooser.setItemLabelGenerator(Column::title);
            chooser.setOverlayWidth("22rem");
            chooser.setValue(columns.roles().get(index));
            chooser.addValueChangeListener(changed -> chosen.accept(layout()));
            choosers.add(chooser);
            add(chooser);
        }
    }

    private Layout layout() {
        return new Layout(choosers.stream().map(Select::getValue).toList(), headerLine.getValue());
    }
}
