package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static dev.typeathon.command.content.reading.Uploads.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
    @ParameterizedTest
    @CsvSource({
        "windows-1252, the street, die Straße",
        "windows-1252, Það þýðir, að hún á ævintýri",
        "windows-1252, « Été », créée à l’œuvre",
        "windows-1252, Estonian, jäääär töööö kõueöö",
        "windows-1252, über schön Mädchen, fünf grüßen",
        "UTF-8, Saint Vincent, û",
        "UTF-8, Five accents, àéîõü",
        "UTF-8, smile, 😀",
        "UTF-16LE, Which city?, Orléans",
        "UTF-16, cat, 猫"
    })
    void textIsReadInTheEncodingThatItWasSavedIn(String charset, String question, String answer) {
        assertThat(questions((question + "\t" + answer).getBytes(Charset.forName(charset)))
                        .questions())
                .containsExactly(typed(question, answer));
    }

    @Test
    void anEncodingThatCannotBeToldFromAnotherIsNamed() {
        Charset polish = Charset.forName("windows-1250");

        assertThat(problems(questions("question,answer\nboat,łan".getBytes(polish))))
                .singleElement()
                .asString()
                .contains("Windows-1252");
        assertThat(problems(questions("question,answer\nhouse,dom".getBytes(polish))))
                .isEmpty();
    }

    @Test
    void whatCouldNotBeDecodedIsNeverPassedOn() {
        assertThatThrownBy(() -> questions("a\tb\nRh\ufffdne\tLyon")).hasMessageContainingAll("Line 2", "as UTF-8");
        assertThatThrownBy(() -> questions("What’s up?\tsky".getBytes(StandardCharsets.UTF_16LE)))
                .hasMessageContaining("as UTF-8");
    }

    @Test
    void oneStrayByteInUtf8GarblesNothing() {
        byte[] file = utf8("Rhône\nOrléans\nspider\n");
        file[file.length - 5] = (byte) 0xe9;

        assertThatThrownBy(() -> questions(file)).hasMessageContaining("as UTF-8");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, собака",
        "KOI8-R, собака",
        "windows-1253, θάλασσα",
        "windows-1255, שלום",
        "GBK, 首都",
        "Shift_JIS, 犬、猫"
    })
    void anotherScriptInAnOldEncodingIsRefusedAndNotGarbled(String charset, String word) {
        assertThatThrownBy(() -> questions(("up\tdown\nword\t" + word).getBytes(Charset.forName(charset))))
                .hasMessageContainingAll("Line 2", "as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <?xml version="1.0"?> <!-- a --> <quiz> <question/> | Moodle XML
            <?xml version="1.0"?> <questestinterop>             | QTI
            <?xml version="1.0"?> <cards/>                      | XML
            <!DOCTYPE html> <html>                              | a web page
            %PDF-1.7                                            | PDF
            - text: Slow./  source: A coach                     | YAML
            1. Red planet?/a. Venus/*b. Mars                    | a star at each right choice
            """)
    void anotherFormIsNamed(String text, String form) {
        assertThatThrownBy(() -> questions(text.replace("/ ", "\n ").replaceAll("/(?=[a*])", "\n")))
                .hasMessageContaining(form);
    }

    @ParameterizedTest
    @CsvSource({
        "word/document.xml, a document",
        "collection.anki21, Anki",
        "imsmanifest.xml, QTI",
        "Index/Document.iwa, Numbers"
    })
    void anotherKindOfZipIsNamed(String entry, String form) {
        assertThatThrownBy(() -> questions(zip(entry, "x", "[Content_Types].xml", "x")))
                .hasMessageContaining(form);
    }

    @Test
    void cardsAboutMarkupAreCards() {
        assertThat(questions("<html>\tthe root\n<quiz>\tno element").questions())
                .containsExactly(typed("<html>", "the root"), typed("<quiz>", "no element"));
    }

    @ParameterizedTest
    @ValueSource(strings = {",", "\n", "\r", ";", "\t"})
    void aFloodOfEmptyCellsIsRefusedBeforeItIsParsed(String sign) {
        assertThatThrownBy(() -> questions("a" + sign.repeat(19 << 20)))
                .hasMessageContaining("1,100,000 lines or 8,000,000 cells");
    }
}
