package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A row whose columns are known.
 *
 * @param order the indexes of the columns, in the order in which they count
 */
record Cells(Row row, List<Column> roles, List<Integer> order) {
    /** The cells of these columns in order, empty ones too. */
    List<String> all(Column... columns) {
        if (row.fault() != null) {
            throw new Refusal(row.fault());
        }
        List<Column> wanted = List.of(columns);
        return order.stream()
                .filter(index -> wanted.contains(roles.get(index)))
                .map(row::cell)
                .toList();
    }

    List<String> filled(Column... columns) {
        return all(columns).stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** The first of these cells that holds anything, or nothing. */
    String first(Column... columns) {
        return filled(columns).stream().findFirst().orElse("");
    }

    /** A template's numbered rows are empty in this sense. */
    boolean isEmpty() {
        return row.fault() == null
                && IntStream.range(0, roles.size())
                        .allMatch(index -> roles.get(index) == Column.IGNORE
                                || row.cell(index).isEmpty());
    }

    int line() {
        return row.line();
    }
}
