package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A row whose columns are known.
 *
 * @param order the indexes of the columns, in the order in which they count
 * @param readers what becomes of a cell of each column
 */
record Cells(Row row, List<Column> roles, List<Integer> order, List<UnaryOperator<String>> readers) {
    /** Begins a cell that is to be taken as it stands. It cannot be seen, so tidying takes it off again. */
    static final String VERBATIM = "\u2060";

    /** The cells of these columns in order, empty ones too. */
    List<String> all(Column... columns) {
        if (row.fault() != null) {
            throw new Refusal(row.fault());
        }
        List<Column> wanted = List.of(columns);
        return order.stream()
                .filter(index -> wanted.contains(roles.get(index)))
                .map(index -> readers.get(index).apply(row.cell(index)))
                .toList();
    }

    List<String> filled(Column... columns) {
        return all(columns).stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** The first of these cells that holds anything, or nothing. */
    String first(Column... columns) {
        return filled(columns).stream().findFirst().orElse("");
    }

    /** The columns in which it holds anything. A template's numbered rows have none. */
    List<Column> used() {
        return order.stream()
                .filter(index -> !row.cell(index).isEmpty())
                .map(roles::get)
                .filter(role -> role != Column.IGNORE && role != Column.TYPE)
                .toList();
    }

    int line() {
        return row.line();
    }
}
