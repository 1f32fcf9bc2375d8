package dev.typeathon.command.content.reading;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds.
 *
 * @param format what it was recognised as
 * @param items the good ones, in the file's order
 * @param problems in the order of their lines
 * @param columns how it was understood, if it is a table
 */
public record Reading<T>(
        String format,
        List<T> items,
        List<Problem> problems,
        @Nullable Columns columns) {
    private static final int MOST_SHOWN = 1_000;

    /** A table's headings, or its first row if it has none, and the layout with which it was read. */
    public record Columns(List<String> headings, List<Column> roles, int headerLine) {}

    /** As many problems as a page or a reply can show, errors first. */
    public List<Problem> firstProblems() {
        return problems.stream()
                .sorted(Comparator.comparing(Problem::severity))
                .limit(MOST_SHOWN)
                .toList();
    }

    public List<Problem> errors() {
        return problems.stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .toList();
    }
}
