package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each file shows a kind of fault that real files have. */
class SmallFilesTest {
    @Test
    void cellsAreWhatTheSheetShows() {
        assertThat(sample(PackKind.QUESTIONS, "formatted.xlsx").questions())
                .flatExtracting(Question::answers)
                .containsExactly("1969-07-20", "1/3", "3.14", "007", "25:30:00", "Paris");
    }

    @Test
    void giftIsHtmlWhereMoodleTakesItSo() {
        Draft draft = sample(PackKind.QUESTIONS, "gift-html.gift");

        assertThat(draft.questions())
                .containsExactly(
                        clicked("What is 2³?", "8", "6", "23"),
                        typed("Type the Java type of a list of strings.", "List<String>"),
                        clicked("What is the formula of water?", "H₂O", "CO₂"),
                        clicked("Capital of France?", "Paris", "Rome"));
        assertThat(problems(draft))
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("line 9: skipped: \"wildcard\""),
                        problem -> assertThat(problem).startsWith("line 11: skipped: \"picture\""));
    }

    @Test
    void aTextWithTwoGapsIsSkipped() {
        Draft draft = sample(PackKind.QUESTIONS, "gift-two-gaps.gift");

        assertThat(draft.questions()).containsExactly(typed("Two and two make _____.", "four"));
        assertThat(problems(draft)).singleElement().asString().startsWith("line 1: skipped: \"Two gaps\"");
    }

    @Test
    void ankisHtmlBecomesText() {
        assertThat(sample(PackKind.QUESTIONS, "anki-html.txt").questions())
                .containsExactly(typed("What is H₂O called?", "water"), typed("Capital of Peru", "Lima"));
    }

    @ParameterizedTest
    @CsvSource({"anki-tags.txt, question answer ignore", "anki-columns.txt, ignore ignore ignore question answer ignore"
    })
    void ankisOwnColumnsAreLeftOutAndNoCardIs(String name, String columns) {
        List<Question> cards = List.of(typed("the dog", "der Hund"), typed("the cat", "die Katze"));
        Layout stated = Layout.of(List.of(columns.split(" ")), null);

        assertThat(sample(PackKind.QUESTIONS, name).questions()).isEqualTo(cards);
        assertThat(Draft.read(PackKind.QUESTIONS, bytes(name), stated).questions())
                .isEqualTo(cards);
    }

    @Test
    void anAikenAnswerMayRepeatItsText() {
        assertThat(sample(PackKind.QUESTIONS, "aiken-answer-with-text.txt").questions())
                .containsExactly(clicked("Capital of France?", "Paris", "Rome"));
    }

    @Test
    void quizizzSaysOfWhichKindEachQuestionIs() {
        Draft draft = sample(PackKind.QUESTIONS, "quizizz.csv");

        assertThat(draft.questions())
                .containsExactly(
                        clicked("Which of these is a metal?", "Iron", "Wood", "Glass"),
                        typed("Name a colour of the Polish flag.", "white", "red"));
        assertThat(draft.reading().problems())
                .extracting(problem -> problem.line() + " " + problem.severity().label())
                .containsExactly("1 note", "2 note", "4 skipped", "6 skipped");
    }

    @Test
    void moodleXmlIsNamed() {
        assertThatThrownBy(() -> sample(PackKind.QUESTIONS, "moodle.xml"))
                .hasMessageContainingAll("Moodle XML", "as GIFT");
    }

    @Test
    void slipsInATableAreNoticed() {
        Draft draft = sample(PackKind.QUESTIONS, "table-slips.csv");

        assertThat(draft.questions())
                .containsExactly(
                        clicked("Capital of Australia?", "Sydney", "Canberra", "Perth"),
                        clicked("Which release came first?", "1.0", "2.0", "3.0"),
                        clicked("How many sides has a hexagon?", "6", "5", "7"));
        assertThat(draft.reading().errors())
                .extracting(Problem::describe)
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("line 2: error: This row has 7 cells"),
                        problem -> assertThat(problem).startsWith("line 4:").contains("contradicts line 3"));
    }

    @Test
    void quotesKeepTheirSources() {
        assertThat(sample(PackKind.QUOTES, "quotes-fortune.txt").quotes())
                .containsExactly(
                        new Quote("A kettle that is watched still boils in the end.", "A. Cook"),
                        new Quote("Short roads have few bends.", ""));
        assertThat(sample(PackKind.QUOTES, "quotes-horizontal-bar.txt").quotes())
                .containsExactly(
                        new Quote("Short roads have few bends.", "A. Walker"),
                        new Quote("Slow rivers run wide.", "A. Rower"));
    }

    @Test
    void jsonWithOtherKeysIsToldWhichAreWanted() {
        assertThat(problems(sample(PackKind.QUOTES, "quotes-other-keys.json")))
                .singleElement()
                .asString()
                .contains("\"text\"", "\"source\"");
    }

    @ParameterizedTest
    @CsvSource({"words-hunspell.dic, river walk slowly", "words-counts.txt, haus usw. 2-mal baum"})
    void flagsAndCountsAreNoWords(String name, String words) {
        assertThat(sample(PackKind.WORDS, name).words()).containsExactly(words.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            first-last         | ann/Ann Example/
            name-id            | 7001/Ann Example/;7002/Bo Sample/
            names-only         | ann.example/Ann Example/7b;bo.sample/Bo Sample/7b
            brightspace        | ann.example/Ann Example/;bo.sample/Bo Sample/
            classroom          | ann/Ann Example/;bo.osample/Bo O'Sample/
            canvas-split-names | jdoe/Jane Doe/A;sean.obrien/Sean O'Brien/A
            """)
    void rostersGiveTheirStudents(String name, String students) {
        Reading<Student> roster = Rosters.read(bytes("roster-" + name + ".csv"));

        assertThat(roster.errors()).isEmpty();
        assertThat(roster.items())
                .extracting(student -> student.name() + "/" + student.fullName() + "/" + student.className())
                .containsExactly(students.split(";"));
    }

    private static Draft sample(PackKind kind, String name) {
        return Draft.read(kind, bytes(name), Layout.DETECTED);
    }

    private static byte[] bytes(String name) {
        try (InputStream in = SmallFilesTest.class.getResourceAsStream("/small/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
