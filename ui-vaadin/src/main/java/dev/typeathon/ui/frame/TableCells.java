package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableHeaderCell;

/** The cells of a table. Their classes align them, or hide them on a narrow screen. */
public final class TableCells {
    private TableCells() {}

    public static NativeTableHeaderCell heading(String label, String... classNames) {
        var cell = new NativeTableHeaderCell(label);
        cell.getElement().setAttribute("scope", "col");
        cell.addClassNames(classNames);
        return cell;
    }

    public static NativeTableCell text(String text, String... classNames) {
        var cell = new NativeTableCell(text);
        cell.addClassNames(classNames);
        return cell;
    }

    public static NativeTableCell of(Component content, String... classNames) {
        var cell = new NativeTableCell(content);
        cell.addClassNames(classNames);
        return cell;
    }
}
