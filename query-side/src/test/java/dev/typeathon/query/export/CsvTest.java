package dev.typeathon.query.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-", "@SUM(A1)", "\t=1", "  =1", "＝1"})
    void textThatLooksLikeAFormulaStaysTextInASpreadsheet(String text) throws IOException {
        assertThat(cellsOf(written(Csv.forSpreadsheets(bytes), "first", text))).endsWith("'" + text);
    }

    @Test
    void numbersStayNumbers() throws IOException {
        assertThat(written(Csv.forSpreadsheets(bytes), -40L, 61.5, 100.0, 1e7, null, true))
                .isEqualTo("\uFEFF-40,61.5,100,10000000,,true\r\n");
    }

    @Test
    void aSpaceIsQuotedSoThatNoReaderTrimsIt() throws IOException {
        assertThat(written(Csv.raw(bytes), "a", " ", "\"", "-")).isEqualTo("a,\" \",\"\"\"\",-\r\n");
    }

    @Property(seed = "1", tries = 300)
    void rawTextComesBackExactly(@ForAll String first, @ForAll String second) throws IOException {
        bytes.reset();

        assertThat(cellsOf(written(Csv.raw(bytes), first, second))).containsExactly(first, second);
    }

    private String written(Csv csv, Object... cells) throws IOException {
        csv.row(cells);
        csv.flush();
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static List<String> cellsOf(String row) throws IOException {
        return CSVFormat.RFC4180
                .parse(new StringReader(row))
                .getRecords()
                .get(0)
                .toList();
    }
}
