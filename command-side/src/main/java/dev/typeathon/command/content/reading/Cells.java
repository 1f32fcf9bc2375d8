package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A row whose columns are known. */
record Cells(Row row, Map<Column, List<String>> byColumn) {
    /** Begins a cell that is to be taken as it stands. It cannot be seen, so tidying takes it off again. */
    static final String VERBATIM = "\u2060";

    /** The cells of this column in order, empty ones too. */
    List<String> all(Column column) {
        if (!row.fault().isEmpty()) {
            throw new Refusal(row.fault());
        }
        return byColumn.getOrDefault(column, List.of());
    }

    List<String> filled(Column... columns) {
        Stream<String> cells = Stream.of(columns).map(this::all).flatMap(List::stream);
        return cells.filter(cell -> !cell.isEmpty()).toList();
    }

    /** The first of these cells that holds anything, or nothing. */
    String first(Column... columns) {
        return filled(columns).stream().findFirst().orElse("");
    }

    /** The columns in which it holds anything. A template's numbered rows have none. */
    List<Column> used() {
        var used = new ArrayList<>(byColumn.keySet());
        used.removeIf(column -> column == Column.TYPE
                || String.join("", byColumn.getOrDefault(column, List.of())).isEmpty());
        return used;
    }
}
