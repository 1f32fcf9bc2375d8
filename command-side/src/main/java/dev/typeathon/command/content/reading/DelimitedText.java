package dev.typeathon.command.content.reading;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** CSV and its relatives. */
final class DelimitedText {
    private static final char TAB = '\t';
    private static final List<Character> SEPARATORS = List.of(TAB, ';', ',', '|');
    private static final Pattern DECLARED = Pattern.compile("\"?sep=([\\t;,|])\"?\\n", Pattern.CASE_INSENSITIVE);

    private final String text;
    private final char separator;
    private final List<Row> rows = new ArrayList<>();
    private int line = 1;
    private int offset;

    private DelimitedText(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    static TabularData table(String text, TableSchema schema) {
        return new DelimitedText(text, separatorOf(text, schema)).read(Integer.MAX_VALUE);
    }

    static boolean hasHeader(String text, TableSchema schema) {
        return SEPARATORS.stream()
                .anyMatch(separator ->
                        schema.headerAmong(opening(text, separator).rows()).isPresent());
    }

    /** The one under which most headings are known; or else tabs, which prose lacks; or else the most regular. */
    private static char separatorOf(String text, TableSchema schema) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        record Trial(char separator, long knownHeadings, boolean tabbed, long regularRows, long splitRows) {}
        return SEPARATORS.stream()
                .map(separator -> {
                    TabularData opening = opening(text, separator);
                    int width = opening.usualWidth();
                    long known = schema.headerAmong(opening.rows()).stream()
                            .flatMap(header -> schema.rolesOf(header).stream())
                            .filter(role -> role != Column.IGNORE)
                            .count();
                    long regular = opening.rows().stream()
                            .filter(row -> width > 1 && row.width() == width)
                            .count();
                    long split = opening.rows().stream()
                            .filter(row -> row.width() > 1)
                            .count();
                    return new Trial(separator, known, separator == TAB && width > 1, regular, split);
                })
                .max(Comparator.comparingLong(Trial::knownHeadings)
                        .thenComparing(Trial::tabbed)
                        .thenComparingLong(Trial::regularRows)
                        .thenComparingLong(Trial::splitRows))
                .orElseThrow()
                .separator();
    }

    private static TabularData opening(String text, char separator) {
        return new DelimitedText(text, separator).read(TableSchema.OPENING_ROWS);
    }

    private TabularData read(int mostRows) {
        if (DECLARED.matcher(text).lookingAt()) {
            moveTo(2);
        }
        while (!readUntilBroken(mostRows)) {
            takeBrokenLine();
        }
        return new TabularData(separator == TAB ? "tab-separated text" : "CSV", rows, true, List.of());
    }

    private boolean readUntilBroken(int mostRows) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int firstLine = line;
        try (var rest = new StringReader(text)) {
            long unused = rest.skip(offset);
            CSVParser parser = format.parse(rest);
            Iterator<CSVRecord> records = parser.iterator();
            while (rows.size() < mostRows && records.hasNext()) {
                CSVRecord cells = records.next();
                if (cells.stream().anyMatch(this::swallowsRows)) {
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

    /** Two stray quotation marks on different lines look like one cell, but for the tabs between them. */
    private boolean swallowsRows(String cell) {
        return separator == TAB && cell.indexOf(TAB) >= 0 && cell.indexOf('\n') >= 0;
    }

    /** Quizlet quotes nothing, so between tabs a stray quotation mark is just a character. */
    private void takeBrokenLine() {
        int start = offset;
        int broken = line;
        moveTo(line + 1);
        Row row = Row.of(broken, Arrays.stream(text.substring(start, offset).split(Pattern.quote("" + separator))));
        add(
                separator == TAB
                        ? row
                        : row.faulty("A quotation mark is not closed, or is not doubled inside a quoted cell."));
    }

    private void add(Row row) {
        if (!row.saysNothing()) {
            rows.add(row);
            TabularData.checkRows(rows.size());
        }
    }

    private void moveTo(int target) {
        for (; line < target; line++) {
            int end = text.indexOf('\n', offset);
            offset = end < 0 ? text.length() : end + 1;
        }
    }
}
