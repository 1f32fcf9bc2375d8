package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An xlsx file, with its cells as a spreadsheet shows them. */
final class Workbook {
    private static final MathContext SHOWN_DIGITS = new MathContext(15);
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.|general");
    private static final Pattern ERROR = Pattern.compile("#(N/A|REF!|VALUE!|DIV/0!|NAME\\?|NUM!|NULL!)");

    private final byte[] bytes;

    Workbook(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The first visible sheet that has known headings, or else the first that has anything. */
    TabularData table(TableSchema schema) {
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
            var openings = new LinkedHashMap<Sheet, List<Row>>();
            for (Sheet sheet : book.getSheets().filter(Workbook::isVisible).toList()) {
                openings.put(sheet, rows(sheet, TableSchema.OPENING_ROWS));
            }
            openings.values().removeIf(List::isEmpty);
            Sheet chosen = openings.entrySet().stream()
                    .filter(opening -> schema.headerAmong(opening.getValue()).isPresent())
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .or(() -> openings.keySet().stream().findFirst())
                    .orElseGet(book::getFirstSheet);
            openings.remove(chosen);
            return new TabularData(
                    "xlsx",
                    rows(chosen, Integer.MAX_VALUE),
                    false,
                    openings.keySet().stream().map(Sheet::getName).toList());
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The library reports a damaged part with whichever exception its parser happens to meet.
            throw new Refusal("This is not an xlsx workbook that can be read. Save it again as xlsx or CSV.");
        }
    }

    private static boolean isVisible(Sheet sheet) {
        return sheet.getVisibility() == SheetVisibility.VISIBLE;
    }

    private static List<Row> rows(Sheet sheet, int most) throws IOException {
        var rows = new ArrayList<Row>();
        try (var stored = sheet.openStream()) {
            stored.map(row -> row(
                            row.getRowNum(), row.stream().limit(Row.MOST_CELLS).toList()))
                    .filter(row -> !row.saysNothing())
                    .limit(most)
                    .forEach(row -> {
                        rows.add(row);
                        TabularData.checkRows(rows.size());
                    });
        }
        return rows;
    }

    private static Row row(int line, List<Cell> cells) {
        Row row = Row.of(line, cells.stream().map(Workbook::shown));
        return cells.stream()
                .filter(cell -> cell != null
                        && cell.getType() != CellType.STRING
                        && ERROR.matcher(shown(cell)).matches())
                .findFirst()
                .map(cell -> row.faulty("The cell %s holds the error %s.".formatted(cell.getAddress(), shown(cell))))
                .orElse(row);
    }

    private static String shown(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "True" : "False";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            return shown(cell, number);
        }
        return cell.getType() == CellType.ERROR ? Objects.toString(cell.getRawValue(), "") : cell.getText();
    }

    private static String shown(Cell cell, BigDecimal number) {
        String format = LITERALS.matcher(
                        Objects.toString(cell.getDataFormatString(), "").toLowerCase(Locale.ROOT))
                .replaceAll("");
        if (cell.getType() == CellType.NUMBER && format.matches(".*[dyh].*|.*m.*s.*")) {
            LocalDateTime moment = cell.asDate();
            if (!format.matches(".*[dy].*")) {
                return moment.toLocalTime().toString();
            }
            return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? moment.toLocalDate().toString()
                    : moment.toString().replace('T', ' ');
        }
        return format.contains("%") ? plain(number.scaleByPowerOfTen(2)) + "%" : plain(number);
    }

    private static String plain(BigDecimal number) {
        BigDecimal rounded = number.round(SHOWN_DIGITS).stripTrailingZeros();
        return Math.abs(rounded.scale()) > 2 * SHOWN_DIGITS.getPrecision()
                ? rounded.toString()
                : rounded.toPlainString();
    }
}
