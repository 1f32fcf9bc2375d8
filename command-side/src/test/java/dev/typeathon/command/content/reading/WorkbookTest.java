package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.row;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static dev.typeathon.command.content.reading.Uploads.xlsx;
import static dev.typeathon.command.content.reading.Uploads.zip;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            1234.5       | "$"#,##0.00              | $1,234.50
            1234.5       | #,##0.00\\ [$€-407]       | 1,234.50 €
            -5           | 0.0;[Red](0.0);"none"    | (5.0)
            5            | 0 "days"                 | 5 days
            1.5          | # ?/?                    | 1 1/2
            0.1234       | 0.0%                     | 12.3%
            602000       | 0.00E+00                 | 6.02E+05
            123456789012 | General                  | 123456789012
            25404        | [$-409]d mmmm yyyy;@     | 1969-07-20
            25404.5      | m/d/yy h:mm              | 1969-07-20 12:00
            25404        | mmmm                     | July
            0.75         | h:mm AM/PM               | 6:00 PM
            5            | 0" %"                    | 5 %
            3            | "No. "0                  | No. 3
            1234567      | 0.0,,"M"                 | 1.2M
            5.5          | General" kg"             | 5.5 kg
            123456789    | 000\\-000\\-000          | 123-456-789
            0.5          | h"h"mm                   | 12h00
            0.001        | mmss.0                   | 01:26.4
            """)
    void aNumberIsAsItsFormatShowsIt(double number, String format, String shown) {
        Draft draft = questions(xlsx(book -> {
            var sheet = book.newWorksheet("Quiz");
            row(sheet, 0, "How much?", number);
            sheet.style(0, 1).format(format).set();
        }));

        assertThat(draft.questions()).containsExactly(typed("How much?", shown));
    }

    @Test
    void aRaisedOrLoweredPartOfACellStaysSo() {
        String raised =
                "<r><t>What is 2</t></r><r><rPr><vertAlign val=\"superscript\"/><sz val=\"11\"/></rPr><t>3</t></r>";
        String lowered =
                "<r><t>H</t></r><r><rPr><vertAlign val=\"subscript\"/></rPr><t xml:space=\"preserve\">2</t></r><r><t>O</t></r>";

        assertThat(questions(workbook(
                                "<c t='s'><v>0</v></c><c t='inlineStr'><is>" + lowered + "</is></c>",
                                "<si>" + raised + "</si>"))
                        .questions())
                .containsExactly(typed("What is 2³", "H₂O"));
    }

    @Test
    void aFormulasErrorIsNoAnswer() {
        assertThat(problems(questions(workbook(
                        "<c r='A1' t='s'><v>0</v></c><c r='B1' t='e'><f>1/0</f><v>#DIV/0!</v></c>",
                        "<si><t>Sum?</t></si>"))))
                .last()
                .asString()
                .contains("error", "#DIV/0!", "B1");
    }

    private static byte[] workbook(String cells, String strings) {
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        return zip(
                "[Content_Types].xml",
                ("<Types><Override PartName='/xl/workbook.xml' ContentType='%1$ssheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='%1$sstyles+xml'/>"
                                + "<Override PartName='/xl/sharedStrings.xml' ContentType='%1$ssharedStrings+xml'/></Types>")
                        .formatted(type),
                "xl/styles.xml",
                "<styleSheet/>",
                "xl/sharedStrings.xml",
                "<sst>" + strings + "</sst>",
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets><sheet name='Quiz' sheetId='1' r:id='a'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='sheet.xml'/></Relationships>",
                "xl/sheet.xml",
                "<worksheet><sheetData><row r='1'>" + cells + "</row></sheetData></worksheet>");
    }
}
