package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An xlsx file, with its cells as a spreadsheet shows them. */
final class Workbook {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
    private static final Pattern ERROR = Pattern.compile("#(N/A|REF!|VALUE!|DIV/0!|NAME\\?|NUM!|NULL!)");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    /** The library drops a text's formatting, which would make 23 of a 2 with a raised 3. */
    private static final Pattern SHIFTED_RUN = Pattern.compile(
            "(<vertAlign val=.su(per|b)script.[^>]*+>(?:<(?!t[ >])[^>]*+>|\\s){0,99}<t[^>]*+>)([^<]*+)");

    private final DataFormatter formatter = new DataFormatter(Locale.US);
    private final Archive archive;
    private boolean from1904;

    Workbook(Archive archive) {
        this.archive = archive;
    }

    /** The first visible sheet that has known headings, or else the first that has anything. */
    TabularData table(TableSchema schema) {
        try (var book = new ReadableWorkbook(
                new ByteArrayInputStream(archive.rewritten("sharedstrings.xml", Workbook::shifted)),
                new ReadingOptions(true, true))) {
            from1904 = book.isDate1904();
            var sheets = new ArrayList<>(book.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE
                            && !rows(sheet, 1).isEmpty())
                    .toList());
            Sheet chosen = sheets.stream()
                    .filter(sheet -> schema.headerAmong(rows(sheet, TableSchema.OPENING_ROWS))
                            .isPresent())
                    .findFirst()
                    .orElse(sheets.isEmpty() ? book.getFirstSheet() : sheets.get(0));
            sheets.remove(chosen);
            return new TabularData(
                    null,
                    rows(chosen, TabularData.MOST_ROWS),
                    sheets.stream().map(Sheet::getName).toList());
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The library reports a damaged part with whichever exception its parser happens to meet.
            throw new Refusal("This is not an xlsx workbook that can be read. Save it again as xlsx or CSV.");
        }
    }

    private static String shifted(String strings) {
        return SHIFTED_RUN
                .matcher(strings)
                .replaceAll(run -> "$1"
                        + Matcher.quoteReplacement(
                                Html.shifted(run.group(3), run.group(2).equals("per"))));
    }

    private List<Row> rows(Sheet sheet, int most) {
        try (var stored = sheet.openStream()) {
            return stored.map(row -> row(
                            row.getRowNum(), row.stream().limit(Row.MOST_CELLS).toList()))
                    .filter(row -> !row.saysNothing())
                    .limit(most)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Row row(int line, List<Cell> cells) {
        Row row = Row.of(line, cells.stream().map(this::shown));
        return cells.stream()
                .filter(cell -> cell != null
                        && cell.getType() != CellType.STRING
                        && ERROR.matcher(row.cell(cell.getColumnIndex())).matches())
                .findFirst()
                .map(cell -> row.faulty("The cell %s holds the error %s.".formatted(cell.getAddress(), shown(cell))))
                .orElse(row);
    }

    private String shown(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "True" : "False";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            return formatter.formatRawCellContents(
                    number.doubleValue(), -1, formatOf(cell, number.doubleValue()), from1904);
        }
        String text = cell.getType() == CellType.ERROR ? Objects.toString(cell.getRawValue(), "") : cell.getText();
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    /** A whole date reads alike in every country, and a long whole number, such as a student's, keeps its digits. */
    private static String formatOf(Cell cell, double number) {
        String builtIn = BuiltinFormats.getBuiltinFormat(Objects.requireNonNullElse(cell.getDataFormatId(), 0));
        String format = Objects.toString(cell.getDataFormatString(), Objects.toString(builtIn, "General"));
        String fields = LITERALS.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
        // The reserved formats are East Asian dates.
        if (fields.startsWith("reserved") || (fields.contains("d") && fields.contains("y"))) {
            return "yyyy-mm-dd" + (fields.contains("h") ? " hh:mm" : "") + (fields.contains("ss") ? ":ss" : "");
        }
        return fields.matches("general|@") && number % 1 == 0 && Math.abs(number) < 1e15 ? "0" : format;
    }
}
