package dev.typeathon.command.content.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @Test
    void oneStrayByteInUtf8IsNamedAndGarblesNothing() {
        byte[] file = "Rhône\nOrléans\nspider\n".getBytes(StandardCharsets.UTF_8);
        file[file.length - 5] = (byte) 0xe9;

        assertThatThrownBy(() -> Text.decode(file)).hasMessageContaining("UTF-8, but line 3");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, 'dog;собака and a cat;кошка'",
        "KOI8-R, 'dog;собака and a cat;кошка'",
        "windows-1253, 'sea;θάλασσα, sun;ήλιος'",
        "windows-1255, 'peace;שלום, book;ספרים, water;מחברת'",
        "GBK, 'capital;首都, Beijing;北京, river;河流'"
    })
    void anotherScriptInAnOldEncodingIsRefusedAndNotGarbled(String charset, String text) {
        assertThatThrownBy(() -> Text.decode(text.getBytes(Charset.forName(charset))))
                .hasMessageContaining("as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jäääär töööö kõueöö öö äär sõõr",
                "Það þýðir að hún á ævintýri",
                "« Été » : créée, à l’œuvre",
                "Fill in: I ………… home, and she ————— too.",
                "A row of signs: °°°°°°°°°°°°"
            })
    void westernTextWithManyAccentsIsRead(String text) {
        assertThat(Text.decode(text.getBytes(Charset.forName("windows-1252")))).isEqualTo(text);
    }
}
