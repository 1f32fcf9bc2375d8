package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.ss.format.CellFormat;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** An xlsx file, with its cells as a spreadsheet shows them. */
final class Workbook {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
    private static final Pattern CONTROL = Pattern.compile("(?<!_x005F)_x00[01]\\p{XDigit}_");
    private static final Pattern WITH_TEXT = Pattern.compile("[^;]*?(\"|\\[\\$\\w|[#0]\\\\?-[#0]|,,)");
    private static final String ERROR = "This row holds the error ";

    /** The library drops a text's formatting, which would make 23 of a 2 with a raised 3. */
    private static final Pattern SHIFTED_RUN = Pattern.compile(
            "(<vertAlign val=.su(per|b)script.[^>]*+>(?:<(?!t[ >])[^>]*+>|\\s){0,99}<t[^>]*+>)([^<]*+)");

    private final DataFormatter formatter = new DataFormatter(Locale.US);
    private boolean from1904;

    /** The first visible sheet that has known headings, or else the first that has anything. */
    TabularData table(Archive archive, TableSchema schema) {
        try (var in = new ByteArrayInputStream(archive.rewritten(Workbook::shifted));
                var book = new ReadableWorkbook(in, new ReadingOptions(true, true))) {
            from1904 = book.isDate1904();
            var sheets = new ArrayList<>(book.getSheets().toList());
            sheets.removeIf(sheet -> sheet.getVisibility() != SheetVisibility.VISIBLE
                    || rows(sheet, 1).isEmpty());
            Sheet chosen = sheets.stream()
                    .filter(sheet -> schema.headerAmong(rows(sheet, TableSchema.OPENING_ROWS)) != null)
                    .findFirst()
                    .orElse(sheets.isEmpty() ? book.getFirstSheet() : sheets.get(0));
            sheets.remove(chosen);
            List<String> unread = sheets.stream().map(Sheet::getName).toList();
            return new TabularData(null, rows(chosen, TabularData.MOST_ROWS), unread);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The library reports a damaged part with whichever exception its parser happens to meet.
            throw new Refusal("This is not an xlsx workbook that can be read. Save it again as xlsx or CSV.");
        }
    }

    private static String shifted(String xml) {
        return SHIFTED_RUN.matcher(xml).replaceAll(run -> {
            String shifted = Html.shifted(run.group(3), run.group(2).equals("per"));
            return "$1" + Matcher.quoteReplacement(shifted);
        });
    }

    private List<Row> rows(Sheet sheet, int most) {
        try (var stored = Uncheck.get(sheet::openStream)) {
            Stream<Row> rows = stored.map(cells -> row(cells.getRowNum(), cells.stream()));
            return rows.filter(Row::saysSomething).limit(most).toList();
        }
    }

    private Row row(int line, Stream<Cell> cells) {
        Row row = Row.of(line, cells.map(cell -> cell == null ? "" : shown(cell)));
        Stream<String> errors = row.cells().stream().filter(cell -> cell.startsWith(ERROR));
        return errors.findFirst().map(row::faulty).orElse(row);
    }

    private String shown(Cell cell) {
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "True" : "False";
        }
        if (cell.getValue() instanceof BigDecimal exact) {
            return shown(exact.doubleValue(), formatOf(cell, exact.doubleValue()));
        }
        String text = cell.getType() == CellType.ERROR ? Objects.toString(cell.getRawValue(), "") : cell.getText();
        if (cell.getType() != CellType.STRING && text.matches("#(N/A|REF!|VALUE!|DIV/0!|NAME\\?|NUM!|NULL!)")) {
            return ERROR + "%s in the cell %s.".formatted(text, cell.getAddress());
        }
        return CONTROL.matcher(text).replaceAll(" ").replace("_x005F_", "_");
    }

    /** Of the library's two formatters, only one keeps a format's own text, as in {@code 0" %"}, apart from its signs. */
    private String shown(double number, String format) {
        if (!WITH_TEXT.matcher(format).lookingAt()) {
            return formatter.formatRawCellContents(number, -1, format.replace("mmss", "mm:ss"), from1904);
        }
        boolean date = DateUtil.isADateFormat(-1, format) && !format.matches("\\[[hms]+].*");
        Object value = date ? DateUtil.getJavaDate(number, from1904) : number;
        return CellFormat.getInstance(Locale.US, format).apply(value).text;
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
        boolean whole = number % 1 == 0 && Math.abs(number) < 1e15;
        return whole ? format.replaceAll("(?i)general|^@$", "0") : format.replaceAll("General(?=.*\")", "0.#########");
    }
}
