package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A key that names a choice must never pass for another choice, or for an answer to type. */
class AnswerKeyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            question,a,b,c,answer/Red?,Venus,Mars,Earth,1/Ours?,Earth,Mars,Venus,0 # count from 0
            question,options,answer/Red?,Mars|Venus,1                              # in one cell
            question,answers,correct/Red?,"Mars,Venus",1                           # in one cell
            {"question":"1 + 1?","options":["1","2","3"],"answer":1}               # a choice's place
            {"question":"Red?","a":"Venus","b":"Mars","answer":"B"}                # a choice's place
            {"question":"Red?","options":[{"text":"Mars"}],"answer":"a"}           # a choice's place
            {"question":"Red?","":"Mars"}                                          # needs the keys
            """)
    void aDoubtfulKeyIsRefusedWithItsCause(String lines, String cause) {
        Draft draft = questions(lines.replace('/', '\n'));

        assertThat(draft.questions()).isEmpty();
        assertThat(problems(draft)).singleElement().asString().contains(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "question,a,b,answer text\n1 - 1?,2,0,0",
                "{\"question\":\"1 - 1?\",\"options\":[\"2\",\"0\"],\"answer\":\"0\"}"
            })
    void aChoiceMaySayZero(String file) {
        assertThat(questions(file).questions()).containsExactly(clicked("1 - 1?", "0", "2"));
    }

    @Test
    void aBarInsideBracketsPartsNoAnswers() {
        assertThat(questions("question,answer\nA given B?,P(A|B)").questions())
                .containsExactly(typed("A given B?", "P(A|B)"));
    }

    @Test
    void questionsAndAnswersOnAlternateLinesAreNoCards() {
        assertThatThrownBy(() -> questions("Q: Red, and near?\nA: Mars, of course\nQ: Blue, and ours?\nA: Earth, yes"))
                .hasMessageContaining("Q: and A:");
    }
}
