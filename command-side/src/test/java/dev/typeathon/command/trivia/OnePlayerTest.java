package dev.typeathon.command.trivia;

import static dev.typeathon.command.trivia.Quiz.CLICKED;
import static dev.typeathon.command.trivia.Quiz.TYPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.trivia.TriviaEvent.Finished;
import dev.typeathon.events.trivia.TriviaResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OnePlayerTest {
    private final Quiz quiz = Quiz.of(TYPED, 1, null);
    private final Quiz timed = Quiz.of(TYPED, 1, 10);

    @Test
    void rightAddsTheBetAndWrongSubtractsIt() {
        assertThat(quiz.bet(300).answer("lima").table().balances()).containsExactly(1_300L);
        assertThat(quiz.next().bet(50).answer("Quito").table().balances()).containsExactly(1_250L);
        assertThat(quiz.last()).isEqualTo(new Verdict(false, false, 0, "Quito", -50, "Lima"));
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 0, 1_001, Long.MAX_VALUE})
    void aBetIsFromOneToTheBalance(long amount) {
        assertThatThrownBy(() -> quiz.bet(amount)).hasMessage("Bet between 1 and 1000.");
    }

    @Test
    void choicesAppearOnlyOnceTheBetIsLocked() {
        var clicked = Quiz.of(CLICKED, 1, null);

        assertThat(clicked.table().question().choices()).isNull();
        assertThat(clicked.bet(1).table().question().choices()).containsExactlyInAnyOrderElementsOf(CLICKED.choices());
        assertThat(clicked.answer("Mars").next().table().question().choices()).isNull();
    }

    @Test
    void aMoveOutOfItsPhaseIsRefused() {
        assertThatThrownBy(() -> quiz.answer("Lima")).hasMessageContaining("waiting for a bet");
        assertThatThrownBy(() -> quiz.make(new Move.Pass())).hasMessageContaining("waiting for a bet");
        assertThatThrownBy(() -> quiz.bet(1).next()).hasMessageContaining("waiting for an answer");
        assertThatThrownBy(() -> quiz.decide(7, new Move.Stop())).hasMessageContaining("at turn 1");
    }

    @Test
    void anEmptyOrEndlessAnswerCostsNothing() {
        quiz.bet(100);

        assertThatThrownBy(() -> quiz.answer(" ")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> quiz.answer("a".repeat(1_001))).isInstanceOf(Refusal.class);
        assertThat(quiz.table().phase()).isEqualTo(Phase.ANSWER);
    }

    @Test
    void losingEverythingEndsTheGameAndStillShowsTheAnswer() {
        assertThat(quiz.bet(1_000).answer("Quito").table().reason()).isEqualTo("out-of-money");
        assertThat(quiz.last().answer()).isEqualTo("Lima");
    }

    @Test
    void theLastQuestionEndsTheGame() {
        quiz.bet(1).answer("Lima").next().bet(1).answer("Lima").next().bet(1).answer("Quito");

        assertThat(quiz.table().reason()).isEqualTo("last-question");
        assertThat(quiz.show.result()).isEqualTo(new TriviaResult(List.of(1_001L), null, 3, 2));
    }

    @Test
    void stoppingIsFreeUntilABetIsLocked() {
        assertThat(quiz.make(new Move.Stop()).table().balances()).containsExactly(1_000L);
        assertThat(timed.bet(400).make(new Move.Stop()).table().balances()).containsExactly(600L);
        assertThat(timed.table().reason()).isEqualTo("stopped");
        assertThat(timed.table().last()).isNull();
    }

    @Test
    void anAbandonedGameLosesItsLockedBetOnce() {
        assertThat(quiz.bet(400).abandon().abandon().table().balances()).containsExactly(600L);
        assertThat(quiz.table().abandoned()).isTrue();
    }

    @Test
    void aLateAnswerIsATimeOutAndCostsTheBet() {
        timed.after(6_000).bet(200).after(4_000).answer("Lima");

        assertThat(timed.last()).isEqualTo(new Verdict(false, true, 0, null, -200, "Lima"));
    }

    @Test
    void aTimeOutWithoutABetCostsOneChip() {
        assertThat(timed.after(10_000).make(new Move.Timeout()).table().balances())
                .containsExactly(999L);
    }

    @Test
    void onlyTheServerSaysWhenTimeIsUp() {
        assertThatThrownBy(() -> timed.after(9_999).make(new Move.Timeout()))
                .hasMessage("The time has not run out yet.");
    }

    @Test
    void theTimerWaitsBetweenQuestions() {
        assertThat(timed.bet(1).answer("Lima").table().deadline()).isNull();
        assertThat(timed.after(60_000).next().table().deadline()).isEqualTo(Quiz.START.plusSeconds(70));
    }

    @ParameterizedTest
    @CsvSource({"1,10,true", "1,9,false", "1,40,false", "2,10,false"})
    void onlyOnePlayerGamesOfTheUsualLengthAreRanked(int seats, int questions, boolean ranked) {
        var game = Quiz.dealt(List.of(TYPED), new TriviaSettings(seats, null, questions), 1)
                .make(new Move.Stop());

        assertThat(game.events)
                .last()
                .isInstanceOfSatisfying(
                        Finished.class, end -> assertThat(end.ranked()).isEqualTo(ranked));
    }

    @Test
    void aReplayHasEveryTableAtItsTime() {
        timed.after(2_000).bet(5).after(1_500).answer("Lima").after(500).make(new Move.Stop());

        List<Scene> scenes = Scene.allOf(timed.stream());

        assertThat(scenes).extracting(Scene::millis).containsExactly(0L, 2_000L, 3_500L, 4_000L);
        assertThat(scenes).extracting(Scene::left).containsExactly(10_000L, 8_000L, null, null);
        assertThat(scenes)
                .extracting(scene -> scene.table().phase())
                .containsExactly(Phase.BET, Phase.ANSWER, Phase.JUDGED, Phase.OVER);
    }
}
