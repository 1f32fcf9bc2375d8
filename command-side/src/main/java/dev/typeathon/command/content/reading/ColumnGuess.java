package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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

    /** What every cell of such a column looks like. One that is not listed is never guessed. */
    private static final Map<Column, String> LOOKS = Map.of(
            Column.ANSWER, "[A-Fa-f1-6]",
            Column.CHOICE, ".*",
            Column.WORD, ".*\\p{L}.*",
            Column.SOURCE, "|.*\\p{L}.*",
            Column.LOGIN, "[^\\p{Lu}@ ][^@ ]{2,}",
            Column.EMAIL, ".+@.+",
            Column.FULL_NAME, "\\D+ \\D+",
            Column.FIRST_NAME, "\\p{Lu}\\D+",
            Column.LAST_NAME, "\\p{Lu}\\D+");

    /** Whether some column has a trait in every row but the first. */
    boolean hasHeadings() {
        return columns().anyMatch(index -> TRAITS.stream().anyMatch(trait -> differsOnTop(index, trait)));
    }

    boolean differsOnTop(int index, String trait) {
        return rows.size() > 1 && !rows.get(0).cell(index).matches("|" + trait) && all(index, trait);
    }

    /** The indexes of the columns that hold anything. */
    Stream<Integer> columns() {
        return IntStream.range(0, Row.MOST_CELLS).boxed().filter(index -> length(index) > 0);
    }

    /** The question or quote is the longest column. Any other without a known role takes one that it looks like. */
    List<Column> roles(TableSchema schema, List<Column> known) {
        var roles = new ArrayList<>(Collections.nCopies(Row.MOST_CELLS, Column.IGNORE));
        int main = -1;
        if (schema == TableSchema.QUESTIONS || schema == TableSchema.QUOTES) {
            main = columns()
                    .max(Comparator.comparing((Integer index) -> all(index, ".*\\?"))
                            .thenComparing(this::length))
                    .orElse(0);
            roles.set(main, schema.columns.get(0));
        }
        for (int index : columns().toList()) {
            boolean pastKey = roles.indexOf(Column.ANSWER) > main + 1;
            if (index != main && (schema != TableSchema.QUESTIONS || (index > main && !pastKey))) {
                Stream<Column> free =
                        schema.columns.stream().filter(role -> role == Column.CHOICE || !roles.contains(role));
                roles.set(
                        index,
                        free.filter(role -> all(index, LOOKS.getOrDefault(role, "")))
                                .findFirst()
                                .orElse(Column.IGNORE));
            }
        }
        if (roles.contains(Column.CHOICE) && !roles.contains(Column.ANSWER)) {
            roles.set(roles.indexOf(Column.CHOICE), Column.ANSWER);
            Collections.replaceAll(roles, Column.CHOICE, Column.WRONG);
        }
        for (int index = 0; index < known.size(); index++) {
            roles.set(
                    index,
                    known.get(index) == Column.IGNORE && !known.contains(roles.get(index))
                            ? roles.get(index)
                            : known.get(index));
        }
        return roles;
    }

    private int length(int index) {
        return below(index).mapToInt(String::length).sum();
    }

    private boolean all(int index, String trait) {
        return below(index).allMatch(cell -> cell.matches(trait));
    }

    private Stream<String> below(int index) {
        return rows.stream().skip(rows.size() > 1 ? 1 : 0).map(row -> row.cell(index));
    }
}
