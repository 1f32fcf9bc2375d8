package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.content.reading.Problem.Severity;
import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers a file's items and problems, so that a faulty item costs only itself. */
final class ItemCollector<T> {
    /** Fewer errors than these are listed even if they outnumber the good items. */
    private static final int MANY_ERRORS = 10;

    private final List<T> items = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private String format = "plain text";
    private int seen;
    private @Nullable Columns columns;

    /** Adds the item, or else why it was refused or is {@link Unusable}. */
    void attempt(int line, Supplier<T> item) {
        Limits.checkItems(++seen);
        try {
            items.add(item.get());
        } catch (Unusable unusable) {
            problems.add(new Problem(line, Severity.SKIPPED, unusable.reason()));
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.INVALID) {
                throw refusal;
            }
            problems.add(new Problem(line, Severity.ERROR, refusal.getMessage()));
        }
    }

    void error(int line, String message) {
        Limits.checkItems(++seen);
        problems.add(new Problem(line, Severity.ERROR, message));
    }

    void note(int line, String message, Object... values) {
        problems.add(new Problem(line, Severity.NOTE, Text.message(message, values)));
    }

    /** A note never loses an item, so a row that could have been one counts as skipped. */
    void leaveOut(Row row, String takenAs, boolean couldBeItem) {
        String message = Text.message("%s is taken as " + takenAs + ".", String.join(", ", row.filled()));
        problems.add(new Problem(row.line(), couldBeItem ? Severity.SKIPPED : Severity.NOTE, message));
    }

    void format(String recognised) {
        format = recognised;
    }

    void columns(Columns understood) {
        columns = understood;
    }

    /** If most of a file fails, the rest may be misread. It is then one error, unless its columns were stated. */
    Reading<T> reading(String plural, Source source) {
        if (!source.unicode()) {
            note(0, "The file was read as Windows-1252. If its accents look wrong, save it as UTF-8.");
        }
        if (items.isEmpty() && problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR)) {
            error(0, "The file holds no %s that can be used.".formatted(plural));
        }
        problems.sort(Comparator.comparingInt(Problem::line));
        var reading = new Reading<>(format, List.copyOf(items), List.copyOf(problems), columns);
        List<String> errors = reading.errors().stream().map(Problem::message).toList();
        boolean alike = items.isEmpty() && Set.copyOf(errors).size() == 1;
        boolean stated = !source.layout().roles().isEmpty();
        boolean doubtful = errors.size() >= MANY_ERRORS || alike || (columns != null && columns.headerLine() == 0);
        if (!doubtful || errors.size() <= Math.max(1, seen / 2) || stated) {
            return reading;
        }
        String count = "Read as %s, %s of %s %s fail, so none is taken.".formatted(format, errors.size(), seen, plural);
        String advice = columns == null ? "Mend them, or save them as a table." : "Name its separator or its columns.";
        return reading.refused(reading.errors().get(0).line(), count + " " + advice + " The first: " + errors.get(0));
    }
}
