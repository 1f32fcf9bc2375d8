package dev.typeathon.command.content.reading;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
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

    /**
     * A table's headings, or its first row if it has none, and the layout with which it was read.
     *
     * @param guessed whether the roles are only a guess, by which nothing is read until someone confirms it
     */
    public record Columns(List<String> headings, List<Column> roles, int headerLine, boolean guessed) {
        public Columns(List<String> headings, List<Column> roles, int headerLine) {
            this(headings, roles, headerLine, false);
        }
    }

    /** As many problems as a page or a reply can show, errors first. */
    public List<Problem> firstProblems() {
        return problems.stream()
                .sorted(Comparator.comparing(Problem::severity))
                .limit(MOST_SHOWN)
                .toList();
    }

    /** The same file with nothing taken from it, for one reason. */
    Reading<T> refused(int line, String message) {
        return new Reading<>(format, List.of(), List.of(new Problem(line, Problem.Severity.ERROR, message)), columns);
    }

    Reading<T> noted(String message) {
        var note = new Problem(0, Problem.Severity.NOTE, message);
        return new Reading<>(
                format, items, Stream.concat(Stream.of(note), problems.stream()).toList(), columns);
    }

    public List<Problem> errors() {
        return problems.stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .toList();
    }
}
