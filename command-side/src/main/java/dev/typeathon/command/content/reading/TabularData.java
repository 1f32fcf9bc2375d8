package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of a sheet or of delimited text that say something.
 *
 * @param delimited whether a separator inside a cell can have shifted the cells after it
 * @param unread the names of a workbook's other sheets
 */
record TabularData(String format, List<Row> rows, boolean delimited, List<String> unread) {
    private static final Pattern TOTAL = Pattern.compile("(?i) *+totals?:?[ \\d.,]++");

    /** Room for a title and headings beside the most items. */
    static void checkRows(int count) {
        Limits.checkItems(count - TableSchema.OPENING_ROWS);
    }

    /** The rows below the headings; none, and an error, if it is not known which column is which. */
    List<Cells> body(TableSchema schema, Layout layout, ItemCollector<?> collector) {
        unread.forEach(
                sheet -> collector.note(0, "Only one sheet is read, and %s is another.".formatted(Text.quote(sheet))));
        if (rows.isEmpty()) {
            return List.of();
        }
        Optional<Row> header = header(schema, layout);
        List<Row> below = header.map(top -> rows.subList(rows.indexOf(top) + 1, rows.size()))
                .orElseGet(this::belowTitle);
        List<Column> roles = roles(schema, layout, header);
        Row top = header.orElseGet(() -> below.get(0));
        int width = Math.max(roles.size(), header.map(Row::width).orElse(0));
        collector.columns(columns(top, roles, header.isPresent()));
        if (!schema.isMetBy(roles)) {
            collector.error(
                    top.line(),
                    "No heading %s was found. Add a row of headings, or say which column is which (%s)."
                            .formatted(schema.describeNeeds(), Column.labels(schema.columns())));
            return List.of();
        }
        if (top.line() != rows.get(0).line()) {
            collector.note(rows.get(0).line(), "What stands above line %s is taken as a title.".formatted(top.line()));
        }
        if (layout.headerLine() == null && schema.headerAmong(rows).isEmpty()) {
            collector.note(
                    top.line(),
                    header.isPresent()
                            ? "This line is taken as headings."
                            : "No headings were recognised, so this line is taken as an item.");
        }
        List<Integer> order = Heading.order(header.map(Row::cells).orElse(List.of()), roles);
        boolean bounded = delimited && (header.isPresent() || layout.roles().isEmpty());
        return below.stream()
                .filter(row -> header.isEmpty() || !(row.cells().equals(top.cells()) || isTotal(row, collector)))
                .map(row -> new Cells(bounded ? within(width, row) : row, roles, order))
                .filter(cells -> !cells.isEmpty())
                .toList();
    }

    /** The commonest width among the first rows, the wider of two that are as common. */
    int usualWidth() {
        return rows.stream()
                .limit(TableSchema.OPENING_ROWS)
                .collect(Collectors.groupingBy(Row::width, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private Optional<Row> header(TableSchema schema, Layout layout) {
        Integer line = layout.headerLine();
        if (line != null) {
            return rows.stream().takeWhile(row -> row.line() <= line).reduce((above, row) -> row);
        }
        return schema.headerAmong(rows).or(this::unknownHeader);
    }

    /** Two columns can do without headings. In a wider table they are the first row that is wider. */
    private Optional<Row> unknownHeader() {
        return usualWidth() - margin() == 2
                ? Optional.empty()
                : rows.stream()
                        .limit(TableSchema.OPENING_ROWS)
                        .filter(row -> row.filled() > 2)
                        .findFirst();
    }

    private List<Column> roles(TableSchema schema, Layout layout, Optional<Row> header) {
        if (!layout.roles().isEmpty()) {
            return layout.roles();
        }
        return header.map(schema::rolesOf)
                .orElseGet(() -> Stream.concat(
                                Collections.nCopies(margin(), Column.IGNORE).stream(), schema.unheaded().stream())
                        .toList());
    }

    /** How many columns at the left are empty. */
    private int margin() {
        return rows.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
    }

    /** A lone cell above fuller rows is a title, unless it is a question that lacks its answer. */
    private List<Row> belowTitle() {
        List<Row> rest = rows.stream()
                .dropWhile(row -> row.filled() == 1
                        && row.fault() == null
                        && !row.cell(row.width() - 1).matches(".*[?.!\"]"))
                .toList();
        return usualWidth() - margin() > 1 && !rest.isEmpty() ? rest : rows;
    }

    private Columns columns(Row top, List<Column> roles, boolean headed) {
        int width = Math.max(top.width(), usualWidth());
        return new Columns(
                IntStream.range(0, width).mapToObj(top::cell).toList(),
                IntStream.range(0, width)
                        .mapToObj(index -> index < roles.size() ? roles.get(index) : Column.IGNORE)
                        .toList(),
                headed ? top.line() : 0);
    }

    private boolean isTotal(Row row, ItemCollector<?> collector) {
        boolean total = row.line() == rows.get(rows.size() - 1).line()
                && row.filled() > 1
                && TOTAL.matcher(String.join(" ", row.cells())).matches();
        if (total) {
            collector.note(row.line(), "This line is taken as a total.");
        }
        return total;
    }

    private static Row within(int width, Row row) {
        return row.width() <= width || row.fault() != null
                ? row
                : row.faulty(
                        "This row has %s cells, and the table %s columns. Put quotation marks around a cell that holds the separator."
                                .formatted(row.width(), width));
    }
}
