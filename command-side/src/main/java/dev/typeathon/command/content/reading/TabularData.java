package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    private static final Pattern TOTAL = Pattern.compile("(?i)totals?:? [ \\d.,]++");
    private static final Pattern POINT_ZERO = Pattern.compile("(-?\\d++)[.,]0");

    TabularData {
        Limits.checkItems(rows.size() - TableSchema.OPENING_ROWS);
    }

    String format() {
        return separator == null ? "xlsx" : separator.equals("\t") ? "tab-separated text" : "CSV";
    }

    /** Whether it has known headings, or a first row of single words that differ in kind from the cells below. */
    boolean isHeaded(TableSchema schema) {
        List<Row> body = belowTitle();
        return schema.headerAmong(rows).isPresent()
                || (usualWidth() > 1
                        && body.get(0).width() == usualWidth()
                        && body.get(0).cells().stream().allMatch(cell -> cell.matches("[\\p{L}\\p{M}_#]*+"))
                        && guess().hasHeadings());
    }

    /** The rows below the headings; none, and an error, if it is not known which column is which. */
    List<Cells> body(TableSchema schema, Layout layout, ItemCollector<?> collector) {
        unread.forEach(
                sheet -> collector.note(0, "Only one sheet is read, and %s is another.".formatted(Text.quote(sheet))));
        if (rows.isEmpty()) {
            return List.of();
        }
        Optional<Row> header = header(schema, layout);
        Row top = header.orElse(belowTitle().get(0));
        List<Column> roles = !layout.roles().isEmpty()
                ? layout.roles()
                : header.map(schema::rolesOf).orElseGet(() -> unheaded(schema));
        if (!schema.isMetBy(roles)) {
            ask(schema, layout, top, collector);
            return List.of();
        }
        collector.columns(columns(top, roles, header.isPresent(), false));
        if (header.isEmpty() && layout.headerLine() == null) {
            collector.note(top.line(), "No headings were recognised, so this line is taken as an item.");
        }
        List<Row> below = rows.subList(rows.indexOf(top) + (header.isPresent() ? 1 : 0), rows.size());
        List<Integer> order = Heading.order(header.map(Row::cells).orElse(List.of()), roles);
        List<UnaryOperator<String>> readers = IntStream.range(0, roles.size())
                .mapToObj(index -> reader(index, top, below, roles, collector))
                .toList();
        int width = separator == null || (header.isEmpty() && !layout.roles().isEmpty())
                ? Row.MOST_CELLS
                : Math.max(roles.size(), header.map(Row::width).orElse(0));
        int stored = header.isEmpty() || separator == null
                ? Row.MOST_CELLS
                : Math.max(Math.max(width, top.stored()), below.size() > 1 ? commonest(below, Row::stored) : 0);
        var body = new ArrayList<Cells>();
        for (Row row : rows) {
            boolean fits = row.width() <= width && row.stored() <= stored;
            var cells = new Cells(
                    fits
                            ? row
                            : row.faulty(
                                    "This row has %s cells, and the table %s columns. Put quotation marks around a cell that holds the separator."
                                            .formatted(row.stored(), width)),
                    roles,
                    order,
                    readers);
            boolean total = header.isPresent()
                    && row.equals(rows.get(rows.size() - 1))
                    && row.filled().size() > 1
                    && TOTAL.matcher(String.join(" ", row.filled())).matches();
            if (row.line() < top.line() || total) {
                collector.leaveOut(row, total ? "a total" : "a title", schema.isMetBy(cells.used()));
            } else if ((header.isEmpty() || !row.cells().equals(top.cells()))
                    && (!cells.used().isEmpty() || row.fault() != null)) {
                body.add(cells);
            }
        }
        return body;
    }

    int usualWidth() {
        return commonest(rows, Row::width);
    }

    /** Among the first rows; the greater of two that are as common. */
    private static int commonest(List<Row> rows, Function<Row, Integer> measure) {
        List<Integer> all =
                rows.stream().limit(TableSchema.OPENING_ROWS).map(measure).toList();
        return all.stream()
                .max(Comparator.comparing((Integer each) -> Collections.frequency(all, each))
                        .thenComparing(each -> each))
                .orElse(0);
    }

    /** Where the roles are given, headings also show by naming a needed column, or by standing above a row count. */
    private Optional<Row> header(TableSchema schema, Layout layout) {
        Integer line = layout.headerLine();
        if (line != null) {
            return rows.stream().takeWhile(row -> row.line() <= line).reduce((above, row) -> row);
        }
        List<Column> roles = layout.roles();
        return schema.headerAmong(rows)
                .or(() -> Optional.of(belowTitle().get(0))
                        .filter(top -> IntStream.range(0, roles.size())
                                .anyMatch(index -> roles.get(index) == Column.IGNORE
                                        ? guess().differsOnTop(index, "\\d+")
                                        : schema.needs.stream()
                                                .anyMatch(need -> need.contains(roles.get(index))
                                                        && Heading.of(top.cell(index), need)
                                                                .isPlain()))));
    }

    /** Cards, and lists of words or quotes, can do without headings. */
    private List<Column> unheaded(TableSchema schema) {
        int margin = rows.stream()
                .mapToInt(row ->
                        row.cells().indexOf(row.filled().stream().findFirst().orElse("")))
                .min()
                .orElse(0);
        if (schema == TableSchema.ROSTER
                || usualWidth() - margin > 2
                || (usualWidth() - margin < 2 && guess().columns().count() > 2)
                || (schema != TableSchema.QUESTIONS && isHeaded(schema))) {
            return List.of();
        }
        List<Column> pair = schema == TableSchema.WORDS
                ? guess().roles(schema).subList(margin, margin + 2)
                : schema.columns.subList(0, 2);
        return Stream.concat(Collections.nCopies(margin, Column.IGNORE).stream(), pair.stream())
                .toList();
    }

    private void ask(TableSchema schema, Layout layout, Row top, ItemCollector<?> collector) {
        boolean guessed = layout.roles().isEmpty();
        boolean headed = layout.headerLine() != null
                ? layout.headerLine() > 0
                : schema.knownIn(top) > 1 || guess().hasHeadings();
        Columns columns = columns(top, guessed ? guess().roles(schema) : layout.roles(), headed, guessed);
        collector.columns(columns);
        collector.error(
                top.line(),
                "No heading %s was found. Add a row of headings, or say which column is which (%s)%s."
                        .formatted(
                                schema.needs.stream()
                                        .map(need -> Text.quote(need.get(0).label()))
                                        .collect(Collectors.joining(" and ")),
                                Column.labels(schema.columns, ", "),
                                guessed
                                        ? ", perhaps with --columns %s --header-line %s"
                                                .formatted(Column.labels(columns.roles(), ","), columns.headerLine())
                                        : ""));
    }

    /** A program that holds a column as fractions saves every 2 in it as 2.0. Anywhere else the point was meant. */
    private static UnaryOperator<String> reader(
            int index, Row top, List<Row> below, List<Column> roles, ItemCollector<?> collector) {
        if (top.cells().stream().anyMatch(heading -> heading.endsWith(Column.VERBATIM_REMARK))) {
            return cell -> cell.startsWith("'") ? Cells.VERBATIM + cell.substring(1) : cell;
        }
        List<String> filled = below.stream()
                .map(row -> row.cell(index))
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (roles.get(index) == Column.IGNORE
                || filled.size() < 3
                || !filled.stream().allMatch(POINT_ZERO.asMatchPredicate())) {
            return cell -> cell;
        }
        collector.note(top.line(), "Every number in column %s ends in .0, which is dropped.".formatted(index + 1));
        return TabularData::whole;
    }

    static String whole(String number) {
        Matcher pointed = POINT_ZERO.matcher(number);
        return pointed.matches() ? pointed.group(1) : number;
    }

    private ColumnGuess guess() {
        return new ColumnGuess(
                belowTitle().stream().limit(TableSchema.OPENING_ROWS).toList());
    }

    /** A lone cell above fuller rows is a title, unless it is a question that lacks its answer. */
    private List<Row> belowTitle() {
        List<Row> rest = rows.stream()
                .dropWhile(row -> row.filled().size() == 1
                        && row.fault() == null
                        && !row.filled().get(0).matches(".*[?.!\"]"))
                .toList();
        return commonest(rows, row -> row.filled().size()) > 1 && !rest.isEmpty() ? rest : rows;
    }

    private Columns columns(Row top, List<Column> roles, boolean headed, boolean guessed) {
        int width = Math.max(top.width(), usualWidth());
        return new Columns(
                IntStream.range(0, width).mapToObj(top::cell).toList(),
                IntStream.range(0, width)
                        .mapToObj(index -> index < roles.size() ? roles.get(index) : Column.IGNORE)
                        .toList(),
                headed ? top.line() : 0,
                guessed);
    }
}
