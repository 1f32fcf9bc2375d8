package dev.typeathon.query.export;

import java.io.BufferedWriter;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table as RFC 4180 CSV in UTF-8. A cell is a number, a boolean, null for nothing, or text; only text is ever
 * altered, and only {@linkplain #forSpreadsheets for spreadsheets}.
 */
public final class Csv implements Flushable {
    private static final String FORMULA_STARTS = "=+-@\t\r\n＝＋－＠";
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Writer out;
    private final boolean guarded;

    private Csv(OutputStream out, boolean guarded) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
        this.guarded = guarded;
    }

    /** Text that a spreadsheet would run as a formula gets an apostrophe in front, and Excel is told that it is UTF-8. */
    public static Csv forSpreadsheets(OutputStream out) throws IOException {
        var csv = new Csv(out, true);
        csv.out.write(BYTE_ORDER_MARK);
        return csv;
    }

    /** Every cell exactly as it is, for programs. */
    public static Csv raw(OutputStream out) {
        return new Csv(out, false);
    }

    public void row(@Nullable Object... cells) throws IOException {
        row(Arrays.asList(cells));
    }

    public void row(List<? extends @Nullable Object> cells) throws IOException {
        boolean first = true;
        for (Object cell : cells) {
            CSVFormat.RFC4180.print(spelled(cell), out, first);
            first = false;
        }
        CSVFormat.RFC4180.println(out);
    }

    /** Rows are buffered until this is called. The stream stays open. */
    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private @Nullable Object spelled(@Nullable Object cell) {
        if (cell instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (cell == null || cell instanceof Number) {
            return cell;
        }
        String text = cell.toString();
        return guarded && looksLikeFormula(text) ? "'" + text : text;
    }

    /** Some spreadsheets trim a cell before they look at it. */
    private static boolean looksLikeFormula(String text) {
        return startsFormula(text) || startsFormula(text.stripLeading());
    }

    private static boolean startsFormula(String text) {
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
    }
}
