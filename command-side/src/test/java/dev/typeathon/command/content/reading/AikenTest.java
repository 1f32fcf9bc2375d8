package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AikenTest {
    @Test
    void readsQuestionsWithOrWithoutGapsBetweenThem() {
        Draft draft = questions("""
                Biology, week 2

                C. elegans is a what?
                A. Worm
                B. Fly
                ANSWER: A
                Which of these
                has <wings> & legs?
                a)Worm
                b)Fly
                Answer: b
                """);

        assertThat(draft.reading().format()).isEqualTo("Aiken");
        assertThat(draft.reading().errors()).isEmpty();
        assertThat(draft.questions())
                .containsExactly(
                        clicked("C. elegans is a what?", "Worm", "Fly"),
                        clicked("Which of these has <wings> & legs?", "Fly", "Worm"));
    }

    @Test
    void numberedStatementsBelongToTheQuestionAndAnExplanationToNone() {
        Draft draft = questions("""
                Which hold?
                I. Ice floats
                II. Lead floats
                A. I only
                B. Both
                ANSWER: A
                Explanation: lead is dense.
                Is steam wet?
                A. Yes
                B. No
                ANSWER: B
                Side by side?
                A. one B. two
                C. three D. four
                ANSWER: A
                """);

        assertThat(draft.questions())
                .containsExactly(
                        clicked("Which hold? I. Ice floats II. Lead floats", "I only", "Both"),
                        clicked("Is steam wet?", "No", "Yes"));
        assertThat(problems(draft)).singleElement().asString().contains("line 15", "its own line");
    }

    @Test
    void namesEachFaultWhereItShows() {
        Draft draft = questions("""
                Alone?
                A) Yes
                ANSWER: A
                B) Stray
                ANSWER: B
                Unfinished?
                A) Yes
                B) No
                Sound?
                A) Yes
                B) No
                ANSWER: A
                Out of range?
                A) Yes
                B) No
                ANSWER: C
                Twice?
                A) Yes
                B) No
                B) Maybe
                ANSWER: B
                Cut short?
                A) Yes
                """);

        assertThat(draft.questions()).containsExactly(clicked("Sound?", "Yes", "No"));
        assertThat(draft.reading().errors()).extracting(Problem::line).containsExactly(3, 4, 5, 9, 16, 21, 22);
        assertThat(problems(draft).get(3)).contains("Unfinished?", "line 6");
    }
}
