package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.content.reading.Problem.Severity;
import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers a file's items and problems, so that a faulty item costs only itself. */
final class ItemCollector<T> {
    /** Fewer errors than these are listed even if they outnumber the good items. */
    private static final int MANY_ERRORS = 10;

    private final List<T> items = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Layout layout;
    private int seen;
    private @Nullable Columns columns;

    ItemCollector(Layout layout) {
        this.layout = layout;
    }

    /** Adds the item, or else why it was refused or is {@link Unusable}. */
    void attempt(int line, Supplier<T> item) {
        Limits.checkItems(++seen);
        try {
            items.add(item.get());
        } catch (Unusable unusable) {
            report(line, Severity.SKIPPED, unusable.reason());
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.INVALID) {
                throw refusal;
            }
            report(line, Severity.ERROR, refusal.getMessage());
        }
    }

    void error(int line, String message) {
        Limits.checkItems(++seen);
        report(line, Severity.ERROR, message);
    }

    void note(int line, String message) {
        report(line, Severity.NOTE, message);
    }

    /** A note never loses an item, so a row that could have been one counts as skipped. */
    void leaveOut(Row row, String takenAs, boolean couldBeItem) {
        report(
                row.line(),
                couldBeItem ? Severity.SKIPPED : Severity.NOTE,
                "%s is taken as %s.".formatted(row.quoted(), takenAs));
    }

    private void report(int line, Severity severity, String message) {
        problems.add(new Problem(line, severity, message));
    }

    void columns(Columns understood) {
        columns = understood;
    }

    /** Such a column may be one of choices whose heading was not recognised, and then the answers would be wrong. */
    void noteUnusedColumns() {
        Columns known = columns;
        if (known == null || known.headerLine() == 0 || items.isEmpty()) {
            return;
        }
        String unused = IntStream.range(0, known.roles().size())
                .filter(index -> known.roles().get(index) == Column.IGNORE
                        && !known.headings().get(index).isEmpty())
                .mapToObj(index -> Text.quote(known.headings().get(index)))
                .collect(Collectors.joining(", "));
        if (!unused.isEmpty()) {
            note(known.headerLine(), "Not used: %s.".formatted(unused));
        }
    }

    /** If most of a file fails, so may the rest unseen. It is then one error, unless its layout was stated. */
    Reading<T> reading(String format, String plural) {
        problems.sort(Comparator.comparingInt(Problem::line));
        var reading = new Reading<>(format, List.copyOf(items), List.copyOf(problems), columns);
        List<Problem> errors = reading.errors();
        boolean alike = items.isEmpty()
                && errors.stream().map(Problem::message).distinct().count() == 1;
        boolean unheaded = columns != null && columns.headerLine() == 0;
        if (errors.size() > Math.max(1, seen / 2)
                && layout.roles().isEmpty()
                && (errors.size() >= MANY_ERRORS || alike || unheaded)) {
            return reading.refused(
                    errors.get(0).line(),
                    "Read as %s, %s of %s %s fail, so none is taken. %s The first fault: %s"
                            .formatted(
                                    format,
                                    errors.size(),
                                    seen,
                                    plural,
                                    columns == null
                                            ? "Mend them, or put the items in a table."
                                            : "If it is such a table, name its separator or its columns.",
                                    errors.get(0).message()));
        }
        if (items.isEmpty() && errors.isEmpty()) {
            error(0, "The file holds no %s that can be used.".formatted(plural));
            return reading(format, plural);
        }
        return reading;
    }
}
