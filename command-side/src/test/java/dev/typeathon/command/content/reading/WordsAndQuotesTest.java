package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Quote;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsAndQuotesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Mixed\nüber\nдом\n\n猫\nüber\n",
                "u\u0308ber дом\u00a0猫",
                "über, дом; 猫",
                "über\t120\nдом\t80\n猫\t3",
                "1. über\n2) дом\n3\t猫\t40",
                "Word\nüber\nдом\n猫",
                "Week one\nRank;Word\n1;über\n2;дом\n3;猫",
                "{\"name\":\"mixed\",\"words\":[\"über\",\"дом\",\"猫\"]}"
            })
    void wordsAreReadOnceEachInAnyScript(String text) {
        assertThat(read(PackKind.WORDS, text).words()).containsExactly("über", "дом", "猫");
    }

    @Test
    void aListMayHoldTheWordThatWouldBeAHeading() {
        assertThat(read(PackKind.WORDS, "ace\ncode\nword\n1234").words())
                .containsExactly("ace", "code", "word", "1234");
        assertThat(read(PackKind.WORDS, "ace, word, art\n").words()).containsExactly("ace", "word", "art");
    }

    @Test
    void aCodeFileThatLacksALengthIsRefusedWithThatLengthNamed() {
        assertThatThrownBy(() -> read(PackKind.CODES, "ion atom quark photon electron telescope laboratory 1234567"))
                .hasMessageStartingWith("The file has no code of 7 letters.");
    }

    @Test
    void aCodeThatCannotBePlayedIsSkippedByName() {
        Draft draft = read(PackKind.CODES, "ion atom quark photon neutron electron telescope laboratory\nx-ray\npi");

        assertThat(draft.words()).hasSize(8);
        assertThat(draft.reading().errors()).isEmpty();
        assertThat(problems(draft)).hasSize(2).first().asString().contains("line 2", "x-ray");
    }

    @Test
    void anOverlongWordIsAnError() {
        Draft draft = read(PackKind.WORDS, "fine\n" + "x".repeat(41));

        assertThat(draft.words()).containsExactly("fine");
        assertThat(problems(draft))
                .singleElement()
                .asString()
                .startsWith("line 2: error:")
                .contains("limit is 40");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Slow, then  fast.\tA coach\nWait — and see.",
                "Slow, then fast. — A coach\nWait — and see.",
                "\"Slow, then fast.\",A coach\n\"Wait — and see.\",",
                "Slow, then fast.\n  — A coach\n\nWait — and see.",
                "Author,Quote\nA coach,\"Slow, then fast.\"\n,Wait — and see.",
                "{\"quotes\":[{\"text\":\"Slow, then fast.\",\"source\":\"A coach\"},\"Wait — and see.\"]}"
            })
    void aQuoteMayHaveASource(String text) {
        assertThat(read(PackKind.QUOTES, text).quotes())
                .containsExactly(new Quote("Slow, then fast.", "A coach"), new Quote("Wait — and see.", ""));
    }

    @Test
    void aCodeMayHoldCombiningMarks() {
        assertThat(read(PackKind.CODES, "ion atom quark photon neutron electron telescope laboratory किताब น้ำ")
                        .words())
                .endsWith("किताब", "น้ำ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a 9\nb. 8\n1990 7", "1 a 9 0.5%\n2 b. 8 0.4%\n1990 7", "- a\n* b.\n1990"})
    void ranksCountsAndBulletsAreNoWords(String text) {
        assertThat(read(PackKind.WORDS, text).words()).containsExactly("a", "b.", "1990");
    }

    @Test
    void aSlashIsAFlagOnlyInADictionary() {
        assertThat(read(PackKind.WORDS, "2\nwalk/DGS po:verb\nrun\tpo:verb").words())
                .containsExactly("walk", "run");
        assertThat(read(PackKind.WORDS, "and/or\nkm/h").words()).containsExactly("and/or", "km/h");
    }

    @Test
    void signedParagraphsAreWholeQuotes() {
        assertThat(read(PackKind.QUOTES, "Slow, then\nfast.\n  -- A. Coach Jr.\n\nWait\nand see\n~ A cook\n")
                        .quotes())
                .containsExactly(new Quote("Slow, then fast.", "A. Coach Jr."), new Quote("Wait and see", "A cook"));
    }

    @ParameterizedTest
    @ValueSource(strings = {".|", ".~ ", ".—", ".,", ".;", ". —— ", " - ", " | "})
    void aSourceFollowsItsSign(String sign) {
        String text = "Slow, then fast" + (sign.startsWith(".") ? "." : "");

        assertThat(read(PackKind.QUOTES, "Slow, then fast" + sign + "Ann Coach\nWait - and See")
                        .quotes())
                .containsExactly(new Quote(text, "Ann Coach"), new Quote("Wait - and See", ""));
    }

    @Test
    void aFortunesSourceMayBeWrappedAndEndInAFullStop() {
        assertThat(read(
                                PackKind.QUOTES,
                                "Slow, then\nfast.\n\t-- A coach, in a talk\n\t   of 1901.\n%\nWait.\n\t-- Anon.\n%")
                        .quotes())
                .containsExactly(
                        new Quote("Slow, then fast.", "A coach, in a talk of 1901."), new Quote("Wait.", "Anon."));
    }

    @Test
    void sentencesThatRunOnToTheirParagraphsEndAreWholeQuotes() {
        assertThat(read(PackKind.QUOTES, "Slow, and\nthen fast.\n\nWait\nand see.\n")
                        .quotes())
                .containsExactly(new Quote("Slow, and then fast.", ""), new Quote("Wait and see.", ""));
    }

    @Test
    void sentencesWithOneCommaEachAreNoTable() {
        assertThat(read(PackKind.QUOTES, "Wait, then look both ways.\nGo, and do not turn back.")
                        .size())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ace:9\nbow:8",
                "ace|9\nbow|8",
                "ace 1.5e-05\nbow -3.5",
                "['ace', 'bow']",
                "2\nace\nbow\n",
                "1,ace,9\n2,bow,8\n3,ace,7"
            })
    void countsAndWrappingsInOtherStylesAreNoWords(String text) {
        assertThat(read(PackKind.WORDS, text).words()).containsExactly("ace", "bow");
    }

    @Test
    void wordsInEvenRowsAreAllTaken() {
        assertThat(read(PackKind.WORDS, "ace, bow\ncat, dog\nice cream, fig\n").size())
                .isEqualTo(7);
    }

    @Test
    void aListKeepsTheWordThatAlsoHeadsIt() {
        assertThat(read(PackKind.WORDS, "word\nace\nword\nbow").words()).containsExactly("ace", "word", "bow");
    }

    @Test
    void aSheetNeedsNoHeadingsForOneColumnOfWordsAndAsksAboutTwo() {
        byte[] counted = Uploads.xlsx(book -> {
            var sheet = book.newWorksheet("Words");
            Uploads.row(sheet, 0, 1, "ace", 9);
            Uploads.row(sheet, 1, 2, "1990", 8);
        });
        byte[] paired = Uploads.xlsx(book -> Uploads.row(book.newWorksheet("Words"), 0, "ace", "bow"));

        assertThat(Draft.read(PackKind.WORDS, counted, Layout.DETECTED).words()).containsExactly("ace", "1990");
        assertThat(Draft.read(PackKind.WORDS, paired, Layout.DETECTED)
                        .reading()
                        .columns()
                        .guessed())
                .isTrue();
    }
}
