package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GiftTest {
    @Test
    void readsEachKindThatCanBePlayed() {
        Draft draft = questions("""
                $CATEGORY: space

                // A comment {with braces}
                ::Moons::How many moons has Mars? {#2:0}

                The Sun is a {~planet#No. =star ~%50%light ####It shines.} of middle age.

                Pluto is a planet. {F#It was.}

                Our galaxy? {
                \t=Milky Way
                \t=%100%the Galaxy
                \t=%50%Milkyway
                }

                [html]<p>Is 1 &lt; <b>2</b>?</p>{=<p>Yes</p> ~[plain]<no>}

                What ends a block\\: \\} or \\\\? {=\\} ~\\\\ ~a \\= b}
                """);

        assertThat(problems(draft)).isEmpty();
        assertThat(draft.questions())
                .containsExactly(
                        typed("How many moons has Mars?", "2"),
                        clicked("The Sun is a _____ of middle age.", "star", "planet", "light"),
                        clicked("Pluto is a planet.", "False", "True"),
                        typed("Our galaxy?", "Milky Way", "the Galaxy"),
                        clicked("Is 1 < 2?", "Yes", "<no>"),
                        clicked("What ends a block: } or \\?", "}", "\\", "a = b"));
    }

    @Test
    void anEqualsSignInsideAnAnswerBeginsNoOther() {
        Draft draft = questions("""
                Solve 2x = 6. {
                = x = 3 # Since 2*3=6.
                ~ x = 4
                }

                Which sum holds? {~1+1=3 =2+2=4}

                Is 1 \\neq 2 true?{~no=yes}
                """);

        assertThat(draft.questions())
                .containsExactly(
                        clicked("Solve 2x = 6.", "x = 3", "x = 4"),
                        clicked("Which sum holds?", "2+2=4", "1+1=3"),
                        clicked("Is 1 \\neq 2 true?", "yes", "no"));
    }

    @Test
    void severalRightChoicesArePointedOut() {
        assertThat(problems(questions("Half of 6? {=x = 3 ~four}")))
                .singleElement()
                .asString()
                .contains("several right");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                           | essay
            {=a -> 1 =b -> 2}            | matching
            {#3.14:0.01}                 | tolerance
            {#1..5}                      | tolerance
            {~%50%a ~%50%b ~%-100%c}     | several choices together
            [markdown]![](a.png){T}      | media
            Just words.                  | description
            [html]<img src\\="a">{T}     | media
            """)
    void aKindThatCannotBePlayedIsSkippedByName(String body, String kind) {
        Draft draft = questions("Fine? {T}\n\n::Odd one::" + body);

        assertThat(draft.size()).isEqualTo(1);
        assertThat(problems(draft))
                .singleElement()
                .asString()
                .startsWith("line 3: skipped: \"Odd one\"")
                .contains(kind);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Open {=a ~b",
                "Shut } {=a}",
                "None right {~a ~b}",
                "One {T}\nTwo {F}",
                "Number {#many}",
                "{=a ~b}",
                "Sharp {=C# ~Java}",
                "Both {=a ~a}"
            })
    void aFaultyItemIsAnErrorOnItsFirstLine(String item) {
        Draft draft = questions("Fine? {T}\n\n" + item + "\n\nAlso fine? {F}");

        assertThat(draft.size()).isEqualTo(2);
        assertThat(draft.reading().errors()).extracting(Problem::line).containsExactly(3);
    }
}
