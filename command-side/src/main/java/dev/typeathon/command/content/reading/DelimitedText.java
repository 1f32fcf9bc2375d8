package dev.typeathon.command.content.reading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.CharSequenceReader;

/** CSV and its relatives. */
final class DelimitedText {
    private static final String TAB = "\t";
    private static final List<String> SEPARATORS = List.of(TAB, ";", ",", "|");
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([\\t;,|])\"?\\n");
    private static final int OPENING_CHARACTERS = 200_000;

    private final String text;
    private final String separator;
    private final List<Row> rows = new ArrayList<>();
    private int line = 1;
    private int offset;

    private DelimitedText(String text, String separator) {
        this.text = text;
        this.separator = separator;
    }

    static TabularData table(String text, TableSchema schema, Layout layout) {
        String stated = layout.separator();
        String separator = stated != null ? stated : opening(text, schema).separator();
        return new DelimitedText(text, Objects.requireNonNull(separator)).read(TabularData.MOST_ROWS);
    }

    /** Split at what gives most known headings; or else at tabs, which prose lacks; or else most regularly. */
    static TabularData opening(String text, TableSchema schema) {
        var declared = DECLARED.matcher(text);
        String start = text.substring(0, Math.min(text.length(), OPENING_CHARACTERS));
        return (declared.lookingAt() ? Stream.of(declared.group(1)) : SEPARATORS.stream())
                .map(separator -> new DelimitedText(start, separator).read(TableSchema.OPENING_ROWS))
                .max(Comparator.comparing((TabularData trial) -> schema.knownIn(schema.headerAmong(trial.rows())))
                        .thenComparing(trial -> TAB.equals(trial.separator()) && trial.usual(Row::width) > 1)
                        .thenComparing(DelimitedText::regularity))
                .orElseThrow();
    }

    /** A row counts much if it has the usual number of cells, and a little if it is split at all. */
    private static int regularity(TabularData table) {
        int usual = table.usual(Row::width);
        Stream<Integer> split = table.rows().stream().map(Row::width).filter(width -> width > 1);
        return split.mapToInt(width -> width == usual ? 100 : 1).sum();
    }

    private TabularData read(int mostRows) {
        moveTo(DECLARED.matcher(text).lookingAt() ? 2 : 1);
        while (!readUntilBroken(mostRows)) {
            takeBrokenLine();
        }
        return new TabularData(separator, rows, List.of());
    }

    private boolean readUntilBroken(int mostRows) {
        boolean usual = SEPARATORS.contains(separator);
        CSVFormat.Builder format = CSVFormat.RFC4180.builder().setDelimiter(separator);
        format.setQuote(usual ? Character.valueOf('"') : null).setIgnoreSurroundingSpaces(usual);
        int firstLine = line;
        try (CSVParser parser = format.get().parse(new CharSequenceReader(text, offset))) {
            for (var records = parser.iterator(); rows.size() < mostRows && records.hasNext(); ) {
                CSVRecord cells = records.next();
                // Two stray quotation marks on different lines look like one cell, but for the tabs between them.
                if (separator.equals(TAB)
                        && cells.stream().anyMatch(cell -> cell.contains(TAB) && cell.contains("\n"))) {
                    return false;
                }
                add(Row.of(line, cells.stream()));
                moveTo(firstLine + (int) parser.getCurrentLineNumber());
            }
            return true;
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    /** Quizlet quotes nothing, so between tabs a stray quotation mark is just a character. */
    private void takeBrokenLine() {
        int start = offset;
        moveTo(line + 1);
        Row row = Row.of(line - 1, Stream.of(text.substring(start, offset).split(Pattern.quote(separator))));
        String fault = "A quotation mark is not closed, or is not doubled inside a quoted cell.";
        add(separator.equals(TAB) ? row : row.faulty(fault));
    }

    private void add(Row row) {
        if (row.saysSomething()) {
            rows.add(row);
        }
    }

    private void moveTo(int target) {
        for (; line < target; line++) {
            int end = text.indexOf('\n', offset);
            offset = end < 0 ? text.length() : end + 1;
        }
    }
}
