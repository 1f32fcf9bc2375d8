package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.content.reading.Reading.Columns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a table's headings and which column is which, and gives the rows below them. */
final class TableReader {
    private static final Pattern TOTAL = Pattern.compile("(?i)totals?:? [ \\d.,]++");
    private static final Pattern POINT_ZERO = Pattern.compile("^(-?\\d++)[.,]0$");

    private final TabularData table;
    private final TableSchema schema;
    private final ItemCollector<?> collector;

    TableReader(TabularData table, TableSchema schema, ItemCollector<?> collector) {
        this.table = table;
        this.schema = schema;
        this.collector = collector;
        collector.format(
                table.separator() == null ? "xlsx" : table.separator().equals("\t") ? "tab-separated text" : "CSV");
        table.unread().forEach(sheet -> collector.note(0, "Only one sheet is read, and %s is another.", sheet));
    }

    static String whole(String number) {
        return POINT_ZERO.matcher(number).replaceFirst("$1");
    }

    /** None, and an error, if it is not known which column is which. */
    List<Cells> body(Layout layout) {
        if (table.rows().isEmpty()) {
            return List.of();
        }
        Row header = header(layout);
        Row top = header == null ? table.top() : header;
        boolean stated = !layout.roles().isEmpty();
        List<Column> roles = stated ? layout.roles() : header == null ? unheaded() : schema.rolesOf(header);
        if (!schema.isMetBy(roles)) {
            boolean headed = header != null
                    || (!stated && (schema.knownIn(top) > 1 || table.guess().hasHeadings()));
            ask(
                    describe(
                            top,
                            stated ? roles : table.guess().roles(schema, headed ? schema.rolesOf(top) : List.of()),
                            headed,
                            !stated),
                    top.line());
            return List.of();
        }
        collector.columns(describe(top, roles, header != null, false));
        if (header == null && layout.headerLine() == null) {
            collector.note(top.line(), "No headings were recognised, so this line is taken as an item.");
        }
        boolean bounded = table.separator() != null && (header != null || !stated);
        return below(top, header != null, splitter(header, roles, bounded));
    }

    private List<Cells> below(Row top, boolean headed, Function<Row, Cells> splitter) {
        var body = new ArrayList<Cells>();
        Row last = table.rows().get(table.rows().size() - 1);
        for (Row row : table.rows()) {
            Cells cells = splitter.apply(row);
            boolean total = headed
                    && row.equals(last)
                    && TOTAL.matcher(String.join(" ", row.filled())).matches();
            boolean empty = cells.used().isEmpty() && cells.row().fault().isEmpty();
            if (row.line() < top.line() || total) {
                collector.leaveOut(row, total ? "a total" : "a title", schema.isMetBy(cells.used()));
            } else if (!empty && !(headed && row.cells().equals(top.cells()))) {
                body.add(cells);
            }
        }
        return body;
    }

    /** "Option 1" is the first choice wherever it stands. */
    private Function<Row, Cells> splitter(@Nullable Row header, List<Column> roles, boolean bounded) {
        var readers = new EnumMap<Column, List<Function<Row, String>>>(Column.class);
        List<Integer> places = IntStream.range(0, roles.size()).boxed().toList();
        Function<Integer, Integer> ordinal = index -> header == null ? 0 : Heading.ordinalOf(header.cell(index));
        boolean numbered =
                places.stream().allMatch(index -> roles.get(index) != Column.CHOICE || ordinal.apply(index) > 0);
        places.stream()
                .filter(index -> roles.get(index) != Column.IGNORE)
                .sorted(Comparator.comparing(numbered ? ordinal : index -> index))
                .forEach(index -> readers.computeIfAbsent(roles.get(index), role -> new ArrayList<>())
                        .add(reader(header, index)));
        int width = Math.max(roles.size(), header == null ? 0 : header.width());
        int padded = header == null
                ? Row.MOST_CELLS
                : Math.max(Math.max(width, header.stored()), table.rows().size() > 2 ? table.usual(Row::stored) : 0);
        String tooMany =
                "This row has %s cells, and the table %s columns. Put quotation marks around a cell that holds the separator.";
        return row -> {
            var byColumn = new EnumMap<Column, List<String>>(Column.class);
            readers.forEach((role, all) ->
                    byColumn.put(role, all.stream().map(one -> one.apply(row)).toList()));
            boolean fits = !bounded || (row.width() <= width && row.stored() <= padded);
            return new Cells(fits ? row : row.faulty(Text.message(tooMany, row.stored(), width)), byColumn);
        };
    }

    /** A program that holds a column as fractions saves every 2 in it as 2.0. Anywhere else the point was meant. */
    private Function<Row, String> reader(@Nullable Row header, int index) {
        if (header != null && header.cells().stream().anyMatch(cell -> cell.endsWith(Column.VERBATIM_REMARK))) {
            return row -> row.cell(index).replaceFirst("^'", Cells.VERBATIM);
        }
        List<String> cells = table.rows().stream()
                .filter(row -> (header == null || row.line() > header.line())
                        && !row.cell(index).isEmpty())
                .map(row -> row.cell(index))
                .toList();
        if (cells.size() < 3 || !cells.stream().allMatch(POINT_ZERO.asPredicate())) {
            return row -> row.cell(index);
        }
        collector.note(0, "Every number in column %s ends in .0, which is dropped.", index + 1);
        return row -> whole(row.cell(index));
    }

    /** Where the roles are given, headings also show by naming a needed column, or by standing above a row count. */
    private @Nullable Row header(Layout layout) {
        Integer line = layout.headerLine();
        if (line != null) {
            return table.rows().stream()
                    .takeWhile(row -> row.line() <= line)
                    .reduce((above, row) -> row)
                    .orElse(null);
        }
        Row header = schema.headerAmong(table.rows());
        for (int index = 0; header == null && index < layout.roles().size(); index++) {
            Column role = layout.roles().get(index);
            List<Column> need = schema.needs.stream()
                    .filter(any -> any.contains(role))
                    .findAny()
                    .orElse(List.of());
            boolean counts = role == Column.IGNORE && table.guess().differsOnTop(index, "\\d+");
            header = counts || Heading.of(table.top().cell(index), need).isPlain() ? table.top() : null;
        }
        return header;
    }

    /** Two columns of cards, words or quotes can do without headings. */
    private List<Column> unheaded() {
        int margin = table.guess().columns().findFirst().orElse(0);
        int width = table.usual(Row::width) - margin;
        boolean wide = width > 2 || (width < 2 && table.guess().columns().count() > 2);
        if (wide || schema == TableSchema.ROSTER || (schema != TableSchema.QUESTIONS && table.isHeaded(schema))) {
            return List.of();
        }
        var roles = new ArrayList<>(Collections.nCopies(margin, Column.IGNORE));
        roles.addAll(schema.columns.subList(0, 2));
        return schema == TableSchema.WORDS && width == 2 ? table.guess().roles(schema, List.of()) : roles;
    }

    private void ask(Columns columns, int line) {
        collector.columns(columns);
        Stream<String> needed =
                schema.needs.stream().map(need -> Text.quote(need.get(0).label()));
        String guess = ", perhaps with --columns " + Column.labels(columns.roles(), ",") + " --header-line "
                + columns.headerLine();
        collector.error(
                line,
                "No heading " + needed.collect(Collectors.joining(" and "))
                        + " was found. Add a row of headings, or say which column is which ("
                        + Column.labels(schema.columns, ", ") + ")" + (columns.guessed() ? guess : "") + ".");
    }

    private Columns describe(Row top, List<Column> roles, boolean headed, boolean guessed) {
        int width = Math.max(top.width(), table.usual(Row::width));
        List<Column> padded = Stream.concat(roles.stream(), Stream.generate(() -> Column.IGNORE))
                .limit(width)
                .toList();
        return new Columns(
                IntStream.range(0, width).mapToObj(top::cell).toList(), padded, headed ? top.line() : 0, guessed);
    }
}
