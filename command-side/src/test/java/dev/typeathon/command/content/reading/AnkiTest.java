package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnkiTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "H<sub>2</sub>O\t<div>water</div>",
                "#separator:tab\nH<sub>2</sub>O\twater&nbsp;",
                "# My deck\n#deck column:1\nScience\tH₂O\twater",
                "#separator:Semicolon\n#columns:Back;Front\nwater;H₂O"
            })
    void theSidesAreFoundAndTheirHtmlIsReadWithoutBeingDeclared(String export) {
        assertThat(questions(export).questions()).containsExactly(typed("H₂O", "water"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bold in HTML\t<b>text</b>", "#html:false\nBold\t<b>text</b>"})
    void cardsAboutHtmlKeepIt(String export) {
        assertThat(questions(export).questions().get(0).answers()).containsExactly("<b>text</b>");
    }

    @Test
    void aNoteOfManyFieldsIsAskedAbout() {
        Draft draft = questions("#separator:tab\n17\tnoun\tpear\tBirne\n18\tnoun\tplum\tPflaume");

        assertThat(draft.questions()).isEmpty();
        assertThat(problems(draft)).singleElement().asString().contains("which column is which");
    }
}
