package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a table's headings and which column is which, and gives the rows below them. */
record TableReader(TabularData table, TableSchema schema, ItemCollector<?> collector) {
    private static final Pattern TOTAL = Pattern.compile("(?i)totals?:? [ \\d.,]++");
    private static final Pattern POINT_ZERO = Pattern.compile("^(-?\\d++)[.,]0$");

    TableReader {
        String between = table.separator();
        collector.format(between == null ? "xlsx" : between.equals("\t") ? "tab-separated text" : "CSV");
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
        boolean headed = header.width() > 0;
        boolean stated = !layout.roles().isEmpty();
        List<Column> roles = stated ? layout.roles() : headed ? schema.rolesOf(header) : unheaded();
        if (!schema.isMetBy(roles) || (!stated && table.guess().missesChoices(roles))) {
            ask(header, roles, !stated);
            return List.of();
        }
        noteUnused(header, describe(header, roles, false));
        if (!headed && layout.headerLine() == null) {
            collector.note(table.top().line(), "No headings were recognised, so this line is taken as an item.");
        }
        boolean bounded = table.separator() != null && (headed || !stated);
        Function<Row, Cells> split = splitter(header, roles).compose(bounded ? widthCheck(header, roles) : row -> row);
        return items(header, split, stated && !headed);
    }

    /** Such a column may hold choices or logins under an unknown heading. Beside logins, it holds grades. */
    private void noteUnused(Row header, List<Column> roles) {
        IntStream places = IntStream.range(0, header.width()).filter(index -> roles.get(index) == Column.IGNORE);
        Object[] unused = Row.of(0, places.mapToObj(header::cell)).filled().toArray();
        if (unused.length > 0 && !roles.contains(Column.LOGIN) && !roles.contains(Column.EMAIL)) {
            collector.note(header.line(), "Not used: %s" + ", %s".repeat(unused.length - 1) + ".", unused);
        }
    }

    /** Without titles, headings, a total and a template's numbered rows. If asked, no whole item is a title. */
    private List<Cells> items(Row header, Function<Row, Cells> split, boolean keepsWhole) {
        var items = new ArrayList<Cells>();
        int top = top(header).line();
        Row last = header.width() > 0 ? table.rows().get(table.rows().size() - 1) : Row.NONE;
        for (Row row : table.rows()) {
            Cells cells = split.apply(row);
            boolean whole = schema.isMetBy(cells.used());
            boolean empty = cells.used().isEmpty() && cells.row().fault().isEmpty();
            boolean headings = row.width() > 1 ? row.cells().equals(header.cells()) : row.equals(header);
            if (row.line() < top && !(whole && keepsWhole)) {
                collector.leaveOut(row, "a title", whole);
            } else if (row.equals(last) && TOTAL.matcher(row.text()).matches()) {
                collector.leaveOut(row, "a total", whole);
            } else if (!headings && !empty) {
                items.add(cells);
            } else if (!headings && row.cell(0).matches(".*\\p{L}{2}.*")) {
                collector.leaveOut(row, "no item, since the columns in use are empty", true);
            }
        }
        return items;
    }

    /** A separator inside a cell makes a row wider than the table, or than the other rows with their empty cells. */
    private UnaryOperator<Row> widthCheck(Row header, List<Column> roles) {
        int width = Math.max(roles.size(), header.width());
        int usual = table.rows().size() > 2 ? table.usual(Row::stored) : 0;
        int padded = header.width() == 0 ? Row.MOST_CELLS : Math.max(width, Math.max(header.stored(), usual));
        String fault = "This row has %s cells, and the table " + width
                + " columns. Put quotation marks around a cell that holds the separator.";
        return row -> row.width() <= width && row.stored() <= padded ? row : row.faulty(fault.formatted(row.stored()));
    }

    /** Sorts a row's cells by role. */
    private Function<Row, Cells> splitter(Row header, List<Column> roles) {
        boolean verbatim = header.text().contains(Column.VERBATIM_REMARK);
        List<Integer> places = Heading.order(header, roles);
        var fractional = new ArrayList<>(places);
        fractional.removeIf(index -> verbatim || !isFractional(header, index));
        fractional.forEach(at -> collector.note(0, "Every number in column %s ends in .0, which is dropped.", at + 1));
        return row -> {
            var byColumn = new EnumMap<Column, List<String>>(Column.class);
            for (int index : places) {
                String cell = fractional.contains(index) ? whole(row.cell(index)) : row.cell(index);
                List<String> ofRole = byColumn.computeIfAbsent(roles.get(index), role -> new ArrayList<>());
                ofRole.add(verbatim ? cell.replaceFirst("^'", Cells.VERBATIM) : cell);
            }
            return new Cells(row, byColumn);
        };
    }

    /** A program that holds a column as fractions saves every 2 in it as 2.0. Anywhere else the point was meant. */
    private boolean isFractional(Row header, int index) {
        Stream<Row> below = table.rows().stream().filter(row -> row.line() > header.line());
        var cells = new ArrayList<>(below.map(row -> row.cell(index)).toList());
        cells.removeIf(String::isEmpty);
        return cells.size() > 2 && cells.stream().allMatch(POINT_ZERO.asPredicate());
    }

    /** Where the roles are given, headings also show by naming a needed column, or by standing above a row count. */
    private Row header(Layout layout) {
        Integer line = layout.headerLine();
        if (line != null) {
            return table.rows().stream().reduce(Row.NONE, (above, row) -> row.line() <= line ? row : above);
        }
        Row top = table.top();
        boolean shown = false;
        for (int index = 0; index < layout.roles().size(); index++) {
            Column role = layout.roles().get(index);
            shown |= Heading.of(top.cell(index), schema.needOf(role)).isPlain();
            shown |= role == Column.IGNORE && table.guess().differsOnTop(index, "\\d+");
        }
        return Objects.requireNonNullElse(schema.headerAmong(table.rows()), shown ? top : Row.NONE);
    }

    /** Cards, quotes before their sources, and one column of words beside numbers can do without headings. */
    private List<Column> unheaded() {
        ColumnGuess guess = table.guess();
        Stream<Integer> candidates = schema == TableSchema.WORDS ? guess.worded() : guess.columns();
        int margin = candidates.findFirst().orElse(0);
        int width = table.usual(Row::width) - margin;
        boolean narrow = width == 2 || (width < 2 && guess.columns().count() <= 2);
        var roles = new ArrayList<>(Collections.nCopies(margin, Column.IGNORE));
        roles.addAll(schema.columns.subList(0, 2));
        return switch (schema) {
            case QUESTIONS -> narrow ? roles : List.of();
            case QUOTES -> narrow && guess.beginsWithQuote() && !table.isTable(schema) ? roles : List.of();
            case WORDS -> guess.worded().count() < 2 && !table.isTable(schema) ? roles : List.of();
            case ROSTER -> List.of();
        };
    }

    /** Names the headings that are missing, and may guess at the roles. */
    private void ask(Row header, List<Column> roles, boolean guesses) {
        Row top = top(header);
        Row headings = guesses && (schema.knownIn(top) > 1 || table.guess().hasHeadings()) ? top : header;
        List<Column> known = guesses ? schema.rolesOf(headings) : roles;
        List<Column> shown = describe(headings, guesses ? table.guess().roles(schema, known) : known, guesses);
        List<Column> unmet = schema.missing(schema.isMetBy(known) ? List.of() : known);
        List<Column> missing = table.guess().missesChoices(known) ? List.of(Column.CHOICE) : unmet;
        String fault = "No heading \"%s\" was found. Add a row of headings, or say which column is which (%s)"
                .formatted(Column.labels(missing, "\" and \""), Column.labels(schema.columns, ", "));
        String guess = ", perhaps with --columns " + Column.labels(shown, ",") + " --header-line " + headings.line();
        collector.error(top.line(), fault + (guesses ? guess : "") + ".");
    }

    /** Tells the collector how the table is understood, with one role for each of its columns. */
    private List<Column> describe(Row header, List<Column> roles, boolean guessed) {
        int width = Math.max(top(header).width(), table.usual(Row::width));
        Stream<String> headings = IntStream.range(0, width).mapToObj(top(header)::cell);
        Stream<Column> padded = Stream.concat(roles.stream(), Stream.generate(() -> Column.IGNORE));
        List<Column> all = padded.limit(width).toList();
        collector.columns(new Reading.Columns(headings.toList(), all, header.line(), guessed));
        return all;
    }

    private Row top(Row header) {
        return header.width() > 0 ? header : table.top();
    }
}
