package dev.typeathon.command.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.content.Question;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Lima | LIMA
            New York | newyork
            Dvořák | dvorak
            Straße | STRASSE
            Łódź | lodz
            İstanbul | istanbul
            The Beatles | beatles
            The Beatles | thebeatles
            octave | an octave
            "The Raven" | raven
            Rock 'n' roll! | rock n roll
            O’Brien | o'brien
            U.S.A. | usa
            AC/DC | ACDC
            R&B | r and b
            Catch-22 | catch 22
            C# | c #
            F♯ | f#
            1,000,000 | 1000000
            July 4, 1776 | july 4 1776
            July 4, 1776 | july 4,1776
            2, 3, 5 | 2,3,5
            the 2, 3, 5 | 2,3,5
            x = - 1 | x=-1
            -1 | − 1
            0.5 | .5
            3/4 | 3 / 4
            1969 | 1969.
            H₂O | h2o
            10² | 10^2
            ＡＢＣ | abc
            ΟΔΟΣ | οδός
            A | a
            ?: | ? :
            """)
    void forgives(String answer, String typed) {
        assertThat(accepts(answer, typed)).isTrue();
        assertThat(accepts(typed, answer)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            C | C#
            C | C++
            C# | C++
            C | C--
            A | A-
            A# | #
            -1 | 1
            -$5 | $5
            x = -1 | x = 1
            1e-5 | 1e5
            6.6E-34 | 6.6e34
            10^-3 | 10^3
            x = - 1 | x = 1
            1.5 | 15
            1,5 | 15
            0,125 | 0125
            .5 | 5
            3/4 | 34
            1:30 | 130
            10² | 102
            50% | 50
            Austria | Australia
            Iran | Iraq
            Lima | Lim
            Theatre | atre
            The | A
            ? | !
            != | =
            ≠ | =
            か | が
            कम | काम
            """)
    void tellsApart(String answer, String typed) {
        assertThat(accepts(answer, typed)).isFalse();
        assertThat(accepts(typed, answer)).isFalse();
    }

    @Test
    void anyListedAnswerIsRight() {
        assertThat(Judge.accepts(Quiz.TYPED, "ciudad de los reyes")).isTrue();
    }

    @Test
    void aWrongChoiceStaysWrongHoweverAlikeItIs() {
        var question = new Question("Which is Java's?", List.of("String"), List.of("string"), null);

        assertThat(Judge.accepts(question, "String")).isTrue();
        assertThat(Judge.accepts(question, "string")).isFalse();
        assertThat(Judge.accepts(question, "STRING")).isFalse();
    }

    private static boolean accepts(String answer, String typed) {
        return Judge.accepts(new Question("?", List.of(answer), List.of(), null), typed);
    }
}
