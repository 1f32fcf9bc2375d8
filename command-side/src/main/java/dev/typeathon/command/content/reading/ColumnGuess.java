package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the cells of a table without known headings suggest.
 *
 * @param rows its first ones, below any title
 */
record ColumnGuess(List<Row> rows) {
    /** A heading seldom has a digit, an at sign, a question mark, a space or a small first letter. */
    private static final List<String> TRAITS = List.of(".*\\d.*", ".*@.*", ".*\\?", ".* .*", "\\p{Ll}.*");

    /** Whether some column has a trait in every row but the first. */
    boolean hasHeadings() {
        return columns().anyMatch(index -> TRAITS.stream().anyMatch(trait -> differsOnTop(index, trait)));
    }

    boolean differsOnTop(int index, String trait) {
        return rows.size() > 1
                && !rows.get(0).cell(index).isEmpty()
                && !rows.get(0).cell(index).matches(trait)
                && all(index, trait);
    }

    /** The indexes of the columns that hold anything. */
    Stream<Integer> columns() {
        int width = rows.stream().mapToInt(Row::width).max().orElse(0);
        return IntStream.range(0, width).boxed().filter(index -> below(index).anyMatch(cell -> !cell.isEmpty()));
    }

    List<Column> roles(TableSchema schema) {
        var roles = new ArrayList<>(Collections.nCopies(Row.MOST_CELLS, Column.IGNORE));
        int main = columns()
                .max(Comparator.comparing((Integer index) -> all(index, ".*\\?"))
                        .thenComparing(index -> schema == TableSchema.WORDS
                                ? 0
                                : below(index).mapToInt(String::length).sum())
                        .thenComparing(index -> !all(index, "[\\d.,%]*"))
                        .thenComparing(index -> -index))
                .orElse(0);
        List<Integer> after = columns().filter(index -> index > main).toList();
        roles.set(main, schema == TableSchema.ROSTER ? Column.IGNORE : schema.columns.get(0));
        switch (schema) {
            case QUESTIONS -> {
                int key = after.stream()
                        .filter(index -> after.size() > 2 && isKey(index))
                        .reduce((a, b) -> b)
                        .orElse(-1);
                after.stream()
                        .filter(index -> key < 0 || index < key || key == after.get(0))
                        .forEach(index -> roles.set(index, key < 0 ? Column.WRONG : Column.CHOICE));
                roles.set(key < 0 ? after.stream().findFirst().orElse(main == 0 ? 1 : main - 1) : key, Column.ANSWER);
            }
            case QUOTES ->
                columns()
                        .filter(index -> index != main && !all(index, "\\d*"))
                        .limit(1)
                        .forEach(index -> roles.set(index, Column.SOURCE));
            case ROSTER ->
                columns()
                        .forEach(index -> roles.set(
                                index,
                                personal(index)
                                        .filter(role -> !roles.contains(role))
                                        .findFirst()
                                        .orElse(Column.IGNORE)));
            case WORDS -> {}
        }
        return roles;
    }

    private boolean isKey(int index) {
        return all(index, "[A-Fa-f1-6]")
                || rows.stream()
                        .skip(1)
                        .allMatch(row -> Collections.frequency(row.cells(), row.cell(index)) > 1
                                && !row.cell(index).isEmpty());
    }

    private Stream<Column> personal(int index) {
        return all(index, ".+@.+")
                ? Stream.of(Column.EMAIL)
                : all(index, "\\D+ \\D+")
                        ? Stream.of(Column.FULL_NAME)
                        : all(index, "\\p{Lu}\\D+")
                                ? Stream.of(Column.FIRST_NAME, Column.LAST_NAME)
                                : all(index, "\\S{4,}") ? Stream.of(Column.LOGIN) : Stream.empty();
    }

    private boolean all(int index, String trait) {
        return below(index).allMatch(cell -> cell.matches(trait));
    }

    private Stream<String> below(int index) {
        return rows.stream().skip(rows.size() > 1 ? 1 : 0).map(row -> row.cell(index));
    }
}
