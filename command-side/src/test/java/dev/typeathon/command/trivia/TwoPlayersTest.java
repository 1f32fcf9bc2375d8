package dev.typeathon.command.trivia;

import static dev.typeathon.command.trivia.Quiz.CLICKED;
import static dev.typeathon.command.trivia.Quiz.TRUE_OR_FALSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.content.Question;
import java.util.List;
import org.junit.jupiter.api.Test;

class TwoPlayersTest {
    private final Quiz quiz = Quiz.of(CLICKED, 2, 10);

    @Test
    void afterAWrongAnswerTheOtherMayTryAndTheAnswerStaysSecret() {
        Table table = quiz.buzz(1).bet(100).answer("Mars").table();

        assertThat(table.phase()).isEqualTo(Phase.BUZZ);
        assertThat(table.toString()).doesNotContain("Jupiter");
        assertThatThrownBy(() -> quiz.buzz(1)).hasMessage("Player 2 has already tried this question.");
        assertThat(quiz.buzz(0).bet(250).answer("Jupiter").table().balances()).containsExactly(1_250L, 900L);
    }

    @Test
    void twoWrongAnswersCloseTheQuestion() {
        quiz.buzz(0).bet(1).answer("Mars").buzz(1).bet(1).answer("Venus");

        assertThat(quiz.table().phase()).isEqualTo(Phase.JUDGED);
        assertThat(quiz.last().answer()).isEqualTo("Jupiter");
    }

    @Test
    void aTrueOrFalseQuestionHasNoSecondChance() {
        Table table =
                Quiz.of(TRUE_OR_FALSE, 2, null).buzz(0).bet(1).answer("True").table();

        assertThat(table.phase()).isEqualTo(Phase.JUDGED);
        assertThat(table.question().choices()).containsExactly("True", "False");
    }

    @Test
    void norHasOneWhoseAnswerIsTyped() {
        var card = new Question("Ice sinks.", List.of("FALSE"), List.of(), null);

        Table table = Quiz.of(card, 2, null).buzz(0).bet(1).answer("true").table();

        assertThat(table.phase()).isEqualTo(Phase.JUDGED);
    }

    @Test
    void aQuestionThatNobodyWantsCostsNothing() {
        assertThat(quiz.make(new Move.Pass()).last().answer()).isEqualTo("Jupiter");
        assertThat(quiz.next().after(10_000).buzz(0).table().phase()).isEqualTo(Phase.JUDGED);
        assertThat(quiz.table().balances()).containsExactly(1_000L, 1_000L);
    }

    @Test
    void theTimerStartsAfreshAtABuzzAndAtASecondChance() {
        assertThat(quiz.after(7_000).buzz(0).table().deadline()).isEqualTo(Quiz.START.plusSeconds(17));
        assertThat(quiz.after(10_000).make(new Move.Timeout()).table().deadline())
                .isEqualTo(Quiz.START.plusSeconds(27));
        assertThat(quiz.table().balances()).containsExactly(999L, 1_000L);
    }

    @Test
    void whenOneIsBrokeTheOtherWins() {
        Table table = quiz.buzz(0).bet(1_000).answer("Mars").table();

        assertThat(table.reason()).isEqualTo("out-of-money");
        assertThat(table.winner()).isEqualTo(1);
    }

    @Test
    void equalBalancesAreADraw() {
        assertThat(quiz.make(new Move.Stop()).table().winner()).isNull();
    }

    @Test
    void thereIsNoThirdSeat() {
        assertThatThrownBy(() -> quiz.buzz(2)).hasMessageContaining("0 or 1");
    }
}
