package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.read;
import static dev.typeathon.command.content.reading.Uploads.typed;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables whose separator or columns are not known. */
class LayoutTest {
    private static final String QUIZLET =
            "cat - a small, furry pet\ndog - a pet\nowl - a bird, \"wise\"\nx-ray - a picture, of bones\n";

    @Test
    void cardsWithTheirOwnSeparatorGetOneMessageAndThenAreRead() {
        Draft asked = questions(QUIZLET);
        Draft told = Draft.read(PackKind.QUESTIONS, utf8(QUIZLET), Layout.DETECTED.separatedBy(" - "));

        assertThat(asked.questions()).isEmpty();
        assertThat(problems(asked)).singleElement().asString().contains("--separator \" - \"");
        assertThat(told.questions())
                .containsExactly(
                        typed("cat", "a small, furry pet"),
                        typed("dog", "a pet"),
                        typed("owl", "a bird, \"wise\""),
                        typed("x-ray", "a picture, of bones"));
    }

    @Test
    void aSeparatorIsPointedOutEvenIfEveryLineHasAComma() {
        assertThat(problems(questions("dog - Hund, der\ncat - Katze, die"))).anyMatch(note -> note.contains("\" - \""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2|x|+1", "1+|x|+y", "P(A|B)"})
    void theBarsOfAFormulaPartNoAnswers(String answer) {
        assertThat(questions("Which?\t" + answer).questions()).containsExactly(typed("Which?", answer));
    }

    @Test
    void jsonsLettersNameTheirChoicesAndItsPicturesAreNotDropped() {
        Draft draft = questions("""
                [{"question":"Red?","options":{"B":"Mars","A":"Venus"},"answer":"B"},
                 {"question":"Who?","image":"a.png","answer":"Me"}]""");

        assertThat(draft.questions()).containsExactly(clicked("Red?", "Mars", "Venus"));
        assertThat(problems(draft)).singleElement().asString().startsWith("line 2: skipped");
    }

    @Test
    void aFileInWhichMostLinesFailGetsOneMessage() {
        Draft draft = questions("It was dark.\nThen, light.\nWho came?\nNobody did.");

        assertThat(draft.questions()).isEmpty();
        assertThat(problems(draft)).singleElement().asString().contains("3 of 4 questions fail");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a\nb", "12345678901"})
    void aSeparatorHasItsLimits(String separator) {
        assertThatThrownBy(() -> Layout.DETECTED.separatedBy(separator)).hasMessageContaining("1 to 10 characters");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Opposite of front,back,up", "Name the key,key,lock", "The sky is blue,True,False"})
    void aFirstRowThatHoldsNoHeadingIsAnItem(String first) {
        Layout layout = Layout.of(List.of("question", "answer", "wrong"), null);

        assertThat(Draft.read(PackKind.QUESTIONS, utf8(first + "\n1 + 1?,2,3\n2 + 2?,4,5"), layout)
                        .size())
                .isEqualTo(3);
        assertThat(Draft.read(PackKind.QUESTIONS, utf8("Question,Yes,No\n" + first), layout)
                        .size())
                .isEqualTo(1);
    }

    @Test
    void aRowThatCouldBeAnItemIsNeverLeftOutByANote() {
        assertThat(problems(questions("Week 3\nhot,cold\nQuestion,Answer\nup,down\nTotal,5")))
                .extracting(problem -> problem.substring(0, problem.indexOf(" is")))
                .containsExactly(
                        "line 1: note: \"Week 3\"", "line 2: skipped: \"hot, cold\"", "line 5: skipped: \"Total, 5\"");
    }

    @Test
    void afterLetteredChoicesANumberedAnswerIsTheKey() {
        assertThat(questions("questiontext,A,B,C,D,Answer 1\nRed planet?,Venus,Mars,Earth,Pluto,B")
                        .questions())
                .containsExactly(clicked("Red planet?", "Mars", "Venus", "Earth", "Pluto"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUESTIONS | Nro;Kysymys;Eka;Toka;Oikea;Aika/1;Red planet?;Venus;Mars;B;20 | 1 | ignore,question,choice,choice,answer,ignore
            QUESTIONS | Red planet?,Mars,Venus/Blue planet?,Earth,Mars                | 0 | question,answer,wrong
            QUESTIONS | Kysymys,wrong,answer,media/Red planet?,Venus,Mars,a.png       | 1 | question,wrong,answer,media
            QUESTIONS | question,eka,toka,answer/Red planet?,Venus,Mars,B             | 1 | question,choice,choice,answer
            QUESTIONS | question,option1,option2,oikea/Red planet?,Mars,Venus,0       | 1 | question,choice,choice,answer
            WORDS     | gato,cat,noun/rojo,red,adj/pan,bread,noun/sol,sun,noun/mar,sea,noun/sal,salt,noun | 0 | word,ignore,ignore
            WORDS     | cat;a small pet/owl;a wise bird/ant;an insect                 | 0 | word,ignore
            QUOTES    | A. Cook;Short roads have few bends./A. Rower;Slow rivers run wide. | 0 | source,quote
            QUOTES    | 1;Short roads have few bends.;A. Cook/2;Slow rivers run wide.;A. Rower | 0 | ignore,quote,source
            WORDS     | Rang,Mot,Fréquence/1,le,900/2,de,800                          | 1 | ignore,word,ignore
            WORDS     | English,Deutsch/cat,Katze/dog,Hund                            | 1 | word,ignore
            QUOTES    | Autor;Zitat/A. Cook;Short roads have few bends.               | 1 | source,quote
            """)
    void unknownHeadingsGetAGuessAndNothingIsReadByIt(PackKind kind, String lines, int headerLine, String roles) {
        Reading<?> reading = read(kind, lines.replace('/', '\n')).reading();

        assertThat(reading.items()).isEmpty();
        assertThat(reading.columns().guessed()).isTrue();
        assertThat(reading.errors())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("--columns " + roles + " --header-line " + headerLine);
    }

    @Test
    void theMessageNamesTheHeadingThatIsMissing() {
        assertThat(problems(questions("question,x,y,answer\nRed?,Venus,Mars,B")).get(0))
                .contains("No heading \"choice\" was");
        assertThat(problems(questions("question,a,b\nRed?,Venus,Mars")).get(0)).contains("No heading \"answer\" was");
    }

    @Test
    void aRosterGetsAGuessToo() {
        Reading.Columns columns = Rosters.read(utf8("Etunimi,Sukunimi,Posti\nAnn,Example,ann@school.example"))
                .columns();

        assertThat(columns.roles()).containsExactly(Column.FIRST_NAME, Column.LAST_NAME, Column.EMAIL);
        assertThat(columns.headerLine()).isEqualTo(1);
    }

    @Test
    void aPointZeroGoesOnlyIfItsWholeColumnHasIt() {
        assertThat(questions("question,answer\na,1.0\nb,2.0\nc,3.0").questions())
                .flatExtracting(Question::answers)
                .containsExactly("1", "2", "3");
        assertThat(questions("question,answer\na,1.0\nb,2.0\nc,3").questions())
                .flatExtracting(Question::answers)
                .containsExactly("1.0", "2.0", "3");
    }

    @Test
    void jsonChoicesAreNeverDroppedToLeaveATypedLetter() {
        assertThat(questions("[{\"question\":\"Red?\",\"options\":[\"Venus\",\"Mars\"],\"answer\":\"B\"}]")
                        .questions())
                .containsExactly(clicked("Red?", "Mars", "Venus"));
    }

    @Test
    void withStatedColumnsALoneCellThatIsAWholeItemIsNoTitle() {
        byte[] file = utf8("Wait and see\nSlow.,A coach\nFast.,A cook");

        assertThat(Draft.read(PackKind.QUOTES, file, Layout.of(List.of("quote", "source"), null))
                        .size())
                .isEqualTo(3);
    }

    @Test
    void aNumberAfterAHashBeginsNoComment() {
        assertThat(read(PackKind.QUOTES, "quote\n# Mine\n#1 is a lonely place.").size())
                .isEqualTo(1);
    }
}
