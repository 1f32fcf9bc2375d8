package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.row;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static dev.typeathon.command.content.reading.Uploads.xlsx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionTableTest {
    private static final String CLEAN = """
            question,answer,wrong 1,wrong 2
            Which city is on the Rhône?,Lyon,Orléans,Lille
            How many legs has a spider?,8,,
            """;
    private static final String CHOICES = "Question,Option 1,Option 2,Option 3,Correct Answer\n";

    static Stream<Named<byte[]>> savedForms() {
        return Stream.of(
                named("clean", utf8(CLEAN)),
                named("byte-order mark", utf8("\ufeff" + CLEAN)),
                named("UTF-16", ("\ufeff" + CLEAN).getBytes(StandardCharsets.UTF_16LE)),
                named("UTF-16 without a mark", CLEAN.getBytes(StandardCharsets.UTF_16BE)),
                named("Windows-1252", CLEAN.getBytes(Charset.forName("windows-1252"))),
                named("decomposed accents", utf8(Normalizer.normalize(CLEAN, Normalizer.Form.NFD))),
                named("CRLF", utf8(CLEAN.replace("\n", "\r\n"))),
                named("CR", utf8(CLEAN.replace("\n", "\r"))),
                named("semicolons", utf8(CLEAN.replace(',', ';'))),
                named("declared separator", utf8("sep=;\n" + CLEAN.replace(',', ';'))),
                named("tabs", utf8(CLEAN.replace(',', '\t'))),
                named("spaces", utf8(CLEAN.replace(",", " , "))),
                named("title", utf8("Quiz, week 3\n\n" + CLEAN)),
                named("rows of another separator", utf8(CLEAN + ";;;\n")),
                named("empty rows", utf8(CLEAN.replace("\n", "\n,,,\n\n"))),
                named(
                        "other headings",
                        utf8(CLEAN.replace(
                                "question,answer,wrong 1,wrong 2",
                                "QUESTION TEXT,Correct_Answer,Incorrect Answer 1,distractor2"))),
                named("a workbook with a cover sheet", xlsx(book -> {
                    row(book.newWorksheet("Cover"), 0, "Week 3");
                    var sheet = book.newWorksheet("Quiz");
                    row(sheet, 2, "", "Question", "Answer", "Wrong", "Wrong");
                    row(sheet, 3, "", "Which city is on the Rhône?", "Lyon", "Orléans", "Lille");
                    row(sheet, 5, "", "How many legs has a spider?", 8.0);
                })));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void howAFileWasSavedChangesNothing(byte[] file) {
        Draft draft = questions(file);

        assertThat(draft.reading().errors()).isEmpty();
        assertThat(draft.questions())
                .containsExactly(
                        clicked("Which city is on the Rhône?", "Lyon", "Orléans", "Lille"),
                        typed("How many legs has a spider?", "8"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mars", "mars", "B", "b)", "2", "2.0", "Option 2", "B) Mars"})
    void theRightAnswerIsTextALetterOrANumber(String key) {
        assertThat(questions(CHOICES + "Red planet?,Venus,Mars,Earth," + key).questions())
                .containsExactly(clicked("Red planet?", "Mars", "Venus", "Earth"));
    }

    @Test
    void aCardThatReadsLikeHeadingsCostsNoCardsAboveIt() {
        assertThat(questions("hot\tcold\nup\tdown\nfront\tback\nday\tnight").questions())
                .extracting(Question::text)
                .containsExactly("hot", "up", "front", "day");
        assertThat(questions("Class:\t7b\nWeek:\t3\nFront\tBack\nday\tnight").questions())
                .containsExactly(typed("day", "night"));
        assertThat(questions("Class,7b\nWeek,3\nQuestion,Answer\nday,night").questions())
                .containsExactly(typed("day", "night"));
    }

    @Test
    void anAnswerThatStandsInTheFirstChoicesPlaceIsNoNumberOfAChoice() {
        assertThat(questions("Question,Correct answer,Option 2,Option 3\n1 + 1?,2,3,4")
                        .questions())
                .containsExactly(clicked("1 + 1?", "2", "3", "4"));
    }

    @Test
    void aFirstCardAboutProgrammingIsNotJson() {
        assertThat(questions("{} makes a\tdictionary\n[] makes a\tlist").questions())
                .containsExactly(typed("{} makes a", "dictionary"), typed("[] makes a", "list"));
    }

    @Test
    void strayQuotationMarksDoNotJoinCards() {
        assertThat(questions("\"Tis means\tit is\nup\tdown\nA foot\t12\"\n").questions())
                .containsExactly(typed("\"Tis means", "it is"), typed("up", "down"), typed("A foot", "12\""));
    }

    @Test
    void anAmbiguousAnswerIsAnErrorAndTheRestIsRead() {
        Draft draft = questions(CHOICES + "1 + 1?,2,3,4,2\n2 + 0?,1,2,3,2\nBest grade?,B,A,C,A");

        assertThat(draft.questions()).containsExactly(clicked("2 + 0?", "2", "1", "3"));
        assertThat(draft.reading().errors()).extracting(Problem::line).containsExactly(2, 4);
        assertThat(problems(draft)).allMatch(problem -> problem.contains("ambiguous"));
    }

    @Test
    void aHeadingSettlesAnAmbiguousAnswer() {
        assertThat(questions("question,a,b,answer text\n1 + 1?,2,3,2").questions())
                .containsExactly(clicked("1 + 1?", "2", "3"));
        assertThat(questions("question,a,b,answer number\n1 + 2?,2,3,2").questions())
                .containsExactly(clicked("1 + 2?", "3", "2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Question #,Question Text,Answer 1,Answer 2,Correct Answer(s)/7,Red planet?,Venus,Mars,2",
                "Q,Question,Answer,Answer,Correct/7,Red planet?,Venus,Mars,2",
                "Question,Answer,Wrong,Solution/Red planet?,Mars,Venus,Its dust is rusty.",
                "Key,Option B,Option A,Question/2,Mars,Venus,Red planet?",
                "Question,Answer,Wrong,Points/Red planet?,Mars,Venus,5/Total,,,5"
            })
    void headingsAreWeighedTogether(String lines) {
        Draft draft = questions(lines.replace('/', '\n'));

        assertThat(draft.reading().errors()).isEmpty();
        assertThat(draft.questions()).containsExactly(clicked("Red planet?", "Mars", "Venus"));
    }

    @Test
    void numberedWrongChoicesKeepTheirOrderWhereverTheyStand() {
        assertThat(questions("wrong 2,wrong 1,answer,question\nEarth,Venus,Mars,Red?")
                        .questions())
                .containsExactly(clicked("Red?", "Mars", "Venus", "Earth"));
    }

    @Test
    void aColumnThatIsLeftOutIsNamed() {
        assertThat(problems(questions("question,answer,decoy\nRed planet?,Mars,Venus")))
                .containsExactly("line 1: note: Not used: \"decoy\".");
    }

    @Test
    void anEmptyChoiceKeepsItsNumber() {
        Draft draft = questions(CHOICES + "Red planet?,Venus,,Mars,3\nBlue planet?,Earth,,Mars,2");

        assertThat(draft.questions()).containsExactly(clicked("Red planet?", "Mars", "Venus"));
        assertThat(problems(draft)).singleElement().asString().startsWith("line 3: error: The right answer \"2\"");
    }

    @Test
    void kahootsKeyIsAlwaysNumbersAndItsNumberedRowsAreEmpty() {
        Draft draft = questions(xlsx(book -> {
            var sheet = book.newWorksheet("Sheet1");
            row(sheet, 1, "", "Our quiz");
            row(
                    sheet,
                    7,
                    "",
                    "Question - max 120 characters",
                    "Answer 1 - max 75 characters",
                    "Answer 2 - max 75 characters",
                    "Answer 3 - max 75 characters",
                    "Time limit (sec)",
                    "Correct answer(s) - choose at least one");
            row(sheet, 8, 1, "1 + 2?", 2, 3, 4, 20, 2.0);
            row(sheet, 9, 2, "Which are even?", 2, 3, 4, 20, "1,3");
            row(sheet, 10, 3);
        }));

        assertThat(draft.reading().format()).isEqualTo("Kahoot's spreadsheet");
        assertThat(draft.reading().errors()).isEmpty();
        assertThat(draft.questions())
                .containsExactly(
                        clicked("1 + 2?", "3", "2", "4"),
                        new Question("Which are even?", List.of("2", "4"), List.of("3"), null));
    }

    @Test
    void cellsAreReadAsASpreadsheetShowsThem() {
        Draft draft = questions(xlsx(book -> {
            var sheet = book.newWorksheet("Quiz");
            row(sheet, 0, "question", "answer");
            row(sheet, 1, "Sum", 0.1 + 0.2);
            row(sheet, 2, "Truth", true);
            row(sheet, 3, "Share", 0.25);
            sheet.style(3, 1).format("0%").set();
            row(sheet, 4, "Day");
            sheet.value(4, 1, LocalDate.of(1969, 7, 20));
            sheet.style(4, 1).format("dd/mm/yyyy").set();
        }));

        assertThat(draft.questions())
                .flatExtracting(Question::answers)
                .containsExactly("0.3", "True", "25%", "1969-07-20");
    }

    @Test
    void aPointZeroStaysWhereItTellsChoicesApart() {
        assertThat(questions("question,answer,wrong\n4 / 2 in Python?,2.0,2\nFirst HTTP with Host?,1.1,1.0")
                        .questions())
                .containsExactly(
                        clicked("4 / 2 in Python?", "2.0", "2"), clicked("First HTTP with Host?", "1.1", "1.0"));
    }

    @Test
    void cardsNeedNoHeaderAndKeepTheirPunctuation() {
        Draft draft = questions(
                "French, week 1\n\"Hello\" in French\tbonjour|salut\nempty set\t{}\nor, in C; Java\ta || b\nwho?\n");

        assertThat(draft.questions())
                .containsExactly(
                        typed("\"Hello\" in French", "bonjour", "salut"),
                        typed("empty set", "{}"),
                        typed("or, in C; Java", "a || b"));
        assertThat(draft.reading().errors()).extracting(Problem::line).containsExactly(5);
    }

    @Test
    void aFaultyRowIsNamedByItsLineAndCostsOnlyItself() {
        Draft draft = questions(
                "question,answer\n\"Two\nlines?\",yes\n\"Open\" quote,no\nOne, two?,three\n,orphan\nLast?,yes");

        assertThat(draft.questions()).containsExactly(typed("Two lines?", "yes"), typed("Last?", "yes"));
        assertThat(draft.reading().errors()).extracting(Problem::line).containsExactly(4, 5, 6);
    }

    @Test
    void unknownHeadingsAreAskedAboutAndCanBeExplained() {
        byte[] file = utf8("Nro;Kysymys;Vastaus\n1;Pääkaupunki?;Helsinki");
        Draft asked = questions(file);
        Draft told = Draft.read(PackKind.QUESTIONS, file, Layout.of(List.of("ignore", "question", "answer"), null));

        assertThat(problems(asked)).singleElement().asString().contains("which column is which");
        assertThat(asked.reading().columns().headings()).containsExactly("Nro", "Kysymys", "Vastaus");
        assertThat(told.questions()).containsExactly(typed("Pääkaupunki?", "Helsinki"));
    }

    @Test
    void aWideTableIsNotTakenForCardsBecauseMostOfItsRowsAreOnlyNumbered() {
        Draft draft = questions("Set by,me\n,Answer 1,Answer 2,Correct\n1,Venus,Mars,2\n2\n3\n4\n");

        assertThat(draft.questions()).isEmpty();
        assertThat(problems(draft)).singleElement().asString().contains("error: No heading");
    }

    @Test
    void aTableCanBeSaidToHaveNoHeader() {
        Draft draft = Draft.read(
                PackKind.QUESTIONS, utf8("Oslo,Bergen,Norway?"), Layout.of(List.of("answer", "wrong", "question"), 0));

        assertThat(draft.questions()).containsExactly(clicked("Norway?", "Oslo", "Bergen"));
    }

    @Test
    void aRepeatedQuestionIsReportedAndHeldOnce() {
        Draft draft = questions("term\tdefinition\nOslo\tNorway\nBern\tSwitzerland\nOslo\tNorway");

        assertThat(draft.reading().items()).hasSize(3);
        assertThat(draft.size()).isEqualTo(2);
        assertThat(problems(draft))
                .singleElement()
                .asString()
                .startsWith("line 4: note:")
                .contains("line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\n", "question,answer\n"})
    void aFileWithoutQuestionsIsAnError(String text) {
        assertThat(problems(questions(text))).containsExactly("error: The file holds no questions that can be used.");
    }
}
