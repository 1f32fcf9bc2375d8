package dev.typeathon.command.content.reading;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a sheet or of delimited text that say something.
 *
 * @param separator none for a sheet, where nothing can have shifted a row's cells
 * @param unread the names of a workbook's other sheets
 */
record TabularData(@Nullable String separator, List<Row> rows, List<String> unread) {
    /** One past the most items with a title and headings, so that reading can stop there. */
    static final int MOST_ROWS = Limits.MOST_ITEMS + TableSchema.OPENING_ROWS + 1;

    TabularData {
        Limits.checkItems(rows.size() - TableSchema.OPENING_ROWS);
    }

    /** Whether it has headings, known or not, or else rows that are alike and are no lines of words or quotes. */
    boolean isTable(TableSchema schema) {
        int width = usual(Row::width);
        boolean worded = width > 1 && top().text().matches("(\\p{L}[\\p{L}\\p{M}_]*+ ?){%d}".formatted(width));
        int stored = usual(Row::stored);
        boolean alike = rows.size() > 1 && rows.stream().allMatch(row -> row.stored() == stored);
        return schema.headerAmong(rows) != null
                || (worded && top().width() == width && guess().hasHeadings())
                || (alike && schema == TableSchema.WORDS && guess().isGlossary())
                || (alike && schema == TableSchema.QUOTES && !guess().beginsWithQuote());
    }

    /** The commonest measure among the first rows; the greater of two that are as common. */
    int usual(Function<Row, Integer> measure) {
        List<Integer> all =
                rows.stream().limit(TableSchema.OPENING_ROWS).map(measure).toList();
        Comparator<Integer> commonness = Comparator.comparing(each -> Collections.frequency(all, each));
        return all.stream().max(commonness.thenComparing(each -> each)).orElse(0);
    }

    /** The first row below any title. A lone cell above fuller rows is one, unless it is a question without answer. */
    Row top() {
        boolean wide = usual(row -> row.filled().size()) > 1;
        Predicate<Row> title = row -> row.filled().size() == 1 && !row.text().matches(".*[?.!\"]");
        Stream<Row> below = rows.stream().dropWhile(row -> wide && row.fault().isEmpty() && title.test(row));
        return below.findFirst().orElse(rows.get(0));
    }

    ColumnGuess guess() {
        int top = rows.indexOf(top());
        return new ColumnGuess(rows.subList(top, Math.min(rows.size(), top + TableSchema.OPENING_ROWS)));
    }
}
