package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Problem.Severity;
import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers a file's items and problems, so that a faulty item costs only itself. */
final class ItemCollector<T> {
    private final List<T> items = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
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

    void note(int line, String message) {
        problems.add(new Problem(line, Severity.NOTE, message));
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
        List<String> unused = IntStream.range(0, known.roles().size())
                .filter(index -> known.roles().get(index) == Column.IGNORE
                        && !known.headings().get(index).isEmpty())
                .mapToObj(index -> Text.quote(known.headings().get(index)))
                .toList();
        if (!unused.isEmpty()) {
            note(known.headerLine(), "Not used: %s.".formatted(String.join(", ", unused)));
        }
    }

    /** @param plural what the items are called */
    Reading<T> reading(String format, String plural) {
        if (items.isEmpty() && problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR)) {
            error(0, "The file holds no %s that can be used.".formatted(plural));
        }
        problems.sort(Comparator.comparingInt(Problem::line));
        return new Reading<>(format, List.copyOf(items), List.copyOf(problems), columns);
    }
}
