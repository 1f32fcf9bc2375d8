package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the first rows of a table, below any title, suggest about its columns. */
record ColumnGuess(List<Row> rows) {
    /** A heading seldom has a digit, an at sign, a question mark, a space or a small first letter. */
    private static final List<String> TRAITS = List.of(".*\\d.*", ".*@.*", ".*\\?", ".* .*", "\\p{Ll}.*");

    /** What every cell of such a column looks like. One that is not listed is never guessed. */
    private static final Map<Column, String> LOOKS = Map.of(
            Column.ANSWER, "[A-Fa-f0-6]",
            Column.CHOICE, ".*",
            Column.WORD, ".*\\p{L}.*",
            Column.SOURCE, "|.*\\p{L}.*",
            Column.LOGIN, "[^\\p{Lu}@ ][^@ ]{2,}",
            Column.EMAIL, ".+@.+",
            Column.FULL_NAME, "\\D[^\\d ]*+ \\D+",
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

    /** Those that hold letters. */
    Stream<Integer> worded() {
        return columns().filter(index -> any(index, ".*\\p{L}.*"));
    }

    /** Whether words stand beside a column in which half are numbers, phrases or repeats, as in a vocabulary. */
    boolean isGlossary() {
        Stream<Stream<String>> words = columns().map(at -> below(at).filter(cell -> cell.matches("\\p{L}\\S*")));
        boolean mixed = words.anyMatch(cells -> 2 * cells.distinct().count() < rows.size() - 1);
        return rows.size() > 2 && worded().count() > 1 && mixed;
    }

    /** A small first letter shows a sentence that was split at its comma. */
    boolean beginsWithQuote() {
        int first = columns().findFirst().orElse(0);
        return first == longest() || any(first, ".*\\p{L}{3}[.!?]+\\P{L}?") || any(longest(), "\\p{Ll}.*");
    }

    /** Whether every answer is a letter or digit, with room for its choices in unused columns before it. */
    boolean missesChoices(List<Column> roles) {
        int answer = roles.indexOf(Column.ANSWER);
        boolean none = !roles.contains(Column.CHOICE) && !roles.contains(Column.WRONG);
        return none && answer > roles.indexOf(Column.QUESTION) + 2 && all(answer, "[A-Fa-f0-6]");
    }

    /** Keeps the known roles. The question or quote is the longest column, and any other takes a role that it fits. */
    List<Column> roles(TableSchema schema, List<Column> known) {
        var roles = new ArrayList<>(known);
        roles.addAll(Collections.nCopies(Row.MOST_CELLS, Column.IGNORE));
        Column main = schema.columns.get(0);
        if ((main == Column.QUESTION || main == Column.QUOTE) && !known.contains(main)) {
            roles.set(longest(), main);
        }
        for (int index : columns().toList()) {
            var fitting = new ArrayList<>(schema.columns);
            fitting.removeIf(role -> role != Column.CHOICE && roles.contains(role));
            fitting.removeIf(role -> !all(index, LOOKS.getOrDefault(role, "")));
            roles.set(index, isOpen(index, roles) && !fitting.isEmpty() ? fitting.get(0) : roles.get(index));
        }
        // Without a key, the right answer usually stands first.
        if (roles.contains(Column.CHOICE) && !known.contains(Column.CHOICE) && !schema.isMetBy(roles)) {
            roles.set(roles.indexOf(Column.CHOICE), Column.ANSWER);
            Collections.replaceAll(roles, Column.CHOICE, Column.WRONG);
        }
        return roles;
    }

    /** No choice stands before its question, or after a key that follows other choices. */
    private static boolean isOpen(int index, List<Column> roles) {
        int question = roles.indexOf(Column.QUESTION);
        int key = roles.indexOf(Column.ANSWER);
        return roles.get(index) == Column.IGNORE && index > question && (key <= question + 1 || index < key);
    }

    private int longest() {
        Comparator<Integer> asks = Comparator.comparing(index -> all(index, ".*\\?"));
        return columns().max(asks.thenComparing(this::length)).orElse(0);
    }

    private int length(int index) {
        return below(index).mapToInt(String::length).sum();
    }

    private boolean all(int index, String trait) {
        return below(index).allMatch(cell -> cell.matches(trait));
    }

    private boolean any(int index, String trait) {
        return rows.stream().anyMatch(row -> row.cell(index).matches(trait));
    }

    private Stream<String> below(int index) {
        return rows.stream().skip(rows.size() > 1 ? 1 : 0).map(row -> row.cell(index));
    }
}
