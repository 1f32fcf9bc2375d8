package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableHeaderCell;
import com.vaadin.flow.component.html.NativeTableRow;
import java.util.Locale;
import java.util.stream.Stream;

/** A plain table in a box that scrolls, also by keyboard. */
public final class Listed extends Div {
    private final NativeTable table = new NativeTable();

    public Listed(String label, String... headings) {
        addClassName("scrolls");
        getElement()
                .setAttribute("role", "region")
                .setAttribute("aria-label", label)
                .setAttribute("tabindex", "0");
        table.addClassName("table");
        table.getHead()
                .add(new NativeTableRow(
                        Stream.of(headings).map(NativeTableHeaderCell::new).toArray(Component[]::new)));
        add(table);
    }

    /** Such as "1 question" or "1,200 words". */
    public static String count(long number, String plural) {
        return String.format(
                Locale.ROOT, "%,d %s", number, number == 1 ? plural.substring(0, plural.length() - 1) : plural);
    }

    public void row(Component... cells) {
        table.getBody()
                .add(new NativeTableRow(
                        Stream.of(cells).map(NativeTableCell::new).toArray(Component[]::new)));
    }
}
