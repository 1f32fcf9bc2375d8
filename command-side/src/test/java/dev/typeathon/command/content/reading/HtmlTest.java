package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10<sup>-3</sup> m<SUP>2</SUP>                      | 10⁻³ m²
            x<sub>n+1</sub> and 1<sup>st</sup>                 | xₙ₊₁ and 1ˢᵗ
            e<sup>iπ</sup> and v<sub>B</sub>                   | e^(iπ) and v_(B)
            2<sup>1/2</sup> and 2<sup>2<sup>n</sup></sup>      | 2^(1/2) and 2^(2ⁿ)
            5<span style="vertical-align: super">2</span>      | 5²
            <p>one</p><p>two<br>three</p><ul><li>four</ul>     | one two three four
            <ruby>猫<rt>ねこ</rt></ruby><o:p></o:p>             | 猫
            <script>go()</script>R&amp;D &eacute; &#8364; AT&T | R&D é € AT&T
            Is a<b, or List<String>, or x<y and y>z?           | Is a<b, or List<String>, or x<y and y>z?
            Is <img> like the <br> tag?                        | Is <img> like the <br> tag?
            10<SUP>–3</sup><i style="display:none">hint</i>    | 10⁻³
            <ol><li>ice</li><li>steam</li></ol>                | 1. ice 2. steam
            What does <p> <b>do</b>?                           | What does <p> do?
            """)
    void becomesWhatABrowserShows(String html, String text) {
        assertThat(Html.text(html)).isEqualTo(text);
    }

    @Test
    void openTriviaKeepsItsSuperscripts() {
        assertThat(questions(
                                "[{\"question\":\"2<sup>3</sup>?\",\"correct_answer\":\"&lt;9\",\"incorrect_answers\":[\"9\"]}]")
                        .questions())
                .containsExactly(clicked("2³?", "<9", "9"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Who? <img src=a.png>\tme", "Listen [sound:a.mp3]\tme", "{{c1::Lima}} is in Peru\tme"})
    void anAnkiCardThatIsMoreThanTextIsSkipped(String card) {
        assertThat(problems(questions("#html:true\nup\tdown\n" + card)))
                .singleElement()
                .asString()
                .startsWith("line 3: skipped:");
    }

    @Test
    void htmlInPlainCardsIsPointedOut() {
        assertThat(problems(questions("question\tanswer\nPeru\t<div>Lima</div>")))
                .singleElement()
                .asString()
                .contains("#html:true");
    }
}
