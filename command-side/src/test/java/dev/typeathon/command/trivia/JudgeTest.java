package dev.typeathon.command.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.EventJson;
import dev.typeathon.events.catalogue.EventReader;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.TriviaEvent.Started;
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
            3,5 | 3.5
            3,142 | 3.142
            1,000 | 1000
            1,000 | 1.000
            1 000 | 1000
            1'000 | 1,000
            1.000.000 | 1000000
            1.234,50 | 1,234.5
            1 234,5 | 1234.5
            12,34,567 | 1234567
            1,000/3 | 1000/3
            8 | 8.0
            1.000 | 1
            2.5 | 2,50
            $2.50 | $2.5
            2.50 m | 2,5m
            -0,5 | -.5
            x = 1,5 | x=1.5
            2,3,5 | 2 3 5
            2; 3 | 2, 3
            100, 200 | 100 200
            12 | ١٢
            ۱۲ | १२
            3.5 | ٣٫٥
            1,000 | ١٬٠٠٠
            50% | ٥٠٪
            1 1/2 | 1½
            1 1/2 | 1¹/₂
            ½ | 1/2
            x² | x^2
            x² | x^(2)
            xⁿ⁺¹ | x^(n + 1)
            10⁻³ | 10^-3
            2¹⁰ | 2^{10}
            x₁ | x_1
            v_(max) | vmax
            aₙ₊₁ | a_(n+1)
            Ca(OH)₂ | ca(oh)2
            Ca²⁺ | ca2+
            SO₄²⁻ | SO4^2-
            Cl⁻ | cl-
            ¹⁴C | 14c
            1ˢᵗ | 1st
            XIXᵉ siècle | xixe siecle
            2(x+1) | 2 (x + 1)
            x − y | x-y
            f′(x) | f'(x)
            y″ | y''
            sin(x) | sin x
            x = 2, y = 3 | x=2 y=3
            [0,1) | [0; 1)
            (1,5; 2) | (1.5, 2)
            3:4 | 3 : 4
            km/h | KM / H
            print("hi"); | print('hi')
            a cat | cat
            A cat | the cat
            a flat tyre | flat tyre
            a major third | major third
            a T-Rex | trex
            A major | a-major
            Jean-Paul | jean paul
            x-ray | xray
            O'Brien | obrien
            Guns N' Roses | guns n roses
            I'm a Believer | im a believer
            the 1980's | 1980s
            "1984" | 1984
            'Plan B' | plan b
            Mercury (planet) | mercury planet
            Alien (1979) | alien 1979
            (I Can't Get No) Satisfaction | i cant get no satisfaction
            Iron(III) oxide | iron iii oxide
            TCP/IP | tcp ip
            and/or | and or
            R2-D2 | r2d2
            C-3PO | c3po
            B52 | b-52
            V-2 | v2
            3-D | 3d
            Class 3-A | class 3a
            P!nk | pnk
            Москва (город) | москва город
            C++ (language) | c++ language
            Up (2009) | up 2009
            2001: A Space Odyssey | 2001 a space odyssey
            Yu-Gi-Oh! | yugioh
            -ing | ing
            snake_case | snake case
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
            2(x+1) | 2x+1
            2 (x + 1) | 2x + 1
            (a+b)/c | a+b/c
            (x-1)(x-2) | x-1x-2
            a-(b-c) | a-b-c
            sin(x+1) | sin x+1
            x/y | xy
            x-y | x/y
            x - y | xy
            x-1 | x1
            xy-z | xyz
            ab - c | abc
            ln (x-1) | ln x-1
            2 (xy - 1) | 2 xy - 1
            list.add() | listadd()
            a-2 | a2
            2x-10 | 2x10
            3-x | 3x
            1-cos x | 1 cos x
            ab-cd=0 | abcd=0
            -x | x
            -sin x | sin x
            -kx | kx
            -(x+1) | (x+1)
            1/x | 1x
            π/2 | π2
            dy/dx | dydx
            m/s | ms
            km/h | kmh
            g/mol | gmol
            mg/ml | mg ml
            f'(x) | f(x)
            f''(x) | f'(x)
            y' | y
            y'' | y'
            5' | 5"
            5'10" | 510
            5! | 5
            n! | n
            (n-1)! | (n-1)
            !x | x
            x² | x2
            x² | x₂
            2³ | 23
            2ⁿ | 2n
            xᵉ | xe
            xⁿ⁺¹ | x^n+1
            aₙ₊₁ | a_n+1
            101₂ | 1012
            1 1/2 | 11/2
            1½ | 11/2
            1 100/200 | 1100/200
            [0,1) | (0,1)
            [0, 1] | (0, 1)
            {1, 2} | (1, 2)
            (1,5) | (1,50)
            (1,5) | (1.5)
            [1,100] | [1100]
            f(x,y) | f(xy)
            3:4 | 3/4
            a:b | ab
            2·3 | 23
            a[i] | ai
            a[i] | a(i)
            List<String> | list string
            f() | f
            print() | print
            print("x") | print(x)
            __init__ | init
            std::cout | std cout
            A major | major
            A minor | minor
            A flat | flat
            A flat major | flat major
            A minor scale | minor scale
            A positive | positive
            A + B | B
            A - B | B
            A & B | and B
            A B C | B C
            1,000 | 1
            1,500 | 1.5
            1.000 | 1000
            3.142 | 3142
            10 | 1
            100.0 | 1
            2,3,5 | 235
            2, 3 | 23
            2, 3 | 2.3
            1.2.0 | 1.2
            Python 3.10 | Python 3.1
            007 | 7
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

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void aStoredGameIsJudgedAndVerifiedByItsOwnRules(int rules, boolean right) {
        var question = new Question("x over y?", List.of("x/y"), List.of(), null);
        Started dealt = Quiz.of(question, 1, null).show.start();
        String stored = EventJson.write(dealt).replace("\"rules\":2", "\"rules\":" + rules);

        Quiz game = new Quiz((Started) EventReader.read("trivia.started", 1, stored))
                .bet(10)
                .answer("xy");

        assertThat(game.last().right()).isEqualTo(right);
        assertThat(new TriviaRerun().eventsFor(game.stream())).isEqualTo(game.events);
    }

    private static boolean accepts(String answer, String typed) {
        return Judge.accepts(new Question("?", List.of(answer), List.of(), null), typed);
    }
}
