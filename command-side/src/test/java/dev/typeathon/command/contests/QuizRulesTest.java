package dev.typeathon.command.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.audit.Audit;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.PlayerReadmitted;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.contests.QuizEvent.AnswerAccepted;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.Share;
import dev.typeathon.events.contests.QuizEvent.TimeExtended;
import dev.typeathon.events.contests.QuizEvent.ToppedUp;
import dev.typeathon.events.contests.QuizPhase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuizRulesTest {

    private final Studio room = Studio.started(Studio.TYPED, 2, "ada", "bo");

    @Test
    void aPhaseEndsWhenAllHaveMoved() {
        room.bet("ada", 10);
        assertThat(room.round().phase()).isEqualTo(QuizPhase.BET);
        room.bet("bo", 20);
        room.answer("ada", "lima");
        assertThat(room.all(BetSettled.class)).isEmpty();
        room.answer("bo", "Quito");

        assertThat(List.of(room.chips("ada"), room.chips("bo"))).containsExactly(1_010L, 980L);
    }

    @Test
    void aMissingBetIsOneChipAndAMissingAnswerIsWrong() {
        room.bet("ada", 300);
        room.timeOut();
        room.answer("bo", "Lima");
        room.timeOut();

        assertThat(List.of(room.chips("ada"), room.chips("bo"))).containsExactly(700L, 1_001L);
    }

    @Test
    void aMoveCountsByWhenItArrivedAndFallsAlone() {
        Instant deadline = room.round().deadline();
        room.now = deadline.plusMillis(40);

        List<Optional<Refusal>> refusals = room.makeAll(
                new QuizMove.Bet("ada", 1, 5_000, deadline.minusMillis(2)),
                new QuizMove.Bet("ada", 1, 5, deadline.minusMillis(1)),
                new QuizMove.Bet("bo", 1, 5, deadline));

        assertThat(refusals)
                .extracting(refusal -> refusal.map(Refusal::getMessage).orElse("taken"))
                .containsExactly("Bet between 1 and 1000.", "taken", "Betting on question 1 has closed.");
    }

    @Test
    void aBrokePlayerGetsAHundredChipsForTheNextQuestionOnly() {
        for (long all : List.of(1_000L, 100L)) {
            assertThatThrownBy(() -> room.bet("ada", all + 1)).hasMessage("Bet between 1 and %d.", all);
            play(all, "Quito", 1, "Quito");
            room.next();
        }

        assertThat(room.chips("ada")).isZero();
        assertThat(room.all(ToppedUp.class)).containsExactly(new ToppedUp("ada", 2, 100));
    }

    @Test
    void equalChipsGoToMoreRightAnswers() {
        play(30, "Lima", 10, "Lima");
        room.next();
        play(10, "Quito", 10, "Lima");
        room.next();

        assertThat(room.chips("ada")).isEqualTo(room.chips("bo"));
        assertThat(room.places()).containsExactly("bo", "ada");
    }

    @Test
    void equalRightAnswersGoToLessTime() {
        room.bet("ada", 10);
        room.pass(100);
        room.bet("bo", 10);
        room.answer("bo", "Lima");
        room.pass(101);
        room.answer("ada", "Lima");

        assertThat(room.round().judged().orElseThrow().ranking()).containsExactly("bo", "ada");
    }

    @Test
    void aLateJoinerStartsLikeEveryoneButHasUsedAllTheTimeSoFar() {
        play(1, "Lima", 1, "Lima");
        room.next();
        room.join("cy");
        room.bet("cy", 1_000);
        play(1, "Lima", 1, "Lima");
        room.answer("cy", "Lima");

        assertThat(room.round().settlementOf("cy")).contains(new BetSettled("cy", 2, true, 1_000, 2_000, 1, 20_000));
    }

    @Test
    void anAcceptedAnswerCountsForAllWhoGaveItInAnySpellingAndOnlyOnce() {
        play(1_000, "Ciudad de los Reyes", 20, "ciudad de los reyes!");
        assertThatThrownBy(() -> room.accept("Cusco")).hasMessageContaining("Nobody gave");

        room.accept("CIUDAD DE LOS REYES");
        room.accept("Ciudad de los Reyes");
        room.next();

        assertThat(List.of(room.chips("ada"), room.chips("bo"))).containsExactly(2_000L, 1_020L);
        assertThat(room.all(AnswerAccepted.class)).hasSize(1);
        assertThat(room.all(ToppedUp.class)).isEmpty();
        assertThatThrownBy(() -> room.rules.accept(1, "Lima", "operator")).hasMessageContaining("moved on");
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 1001", "2, 4, 999"})
    void aQuizJudgesSortsAndAcceptsByItsOwnRules(int version, int shares, long chips) {
        var old = new Studio(new Question("x over y?", List.of("x/y"), List.of(), null), 2, version);
        List.of("ada", "bo", "cy").forEach(old::join);
        old.rules.start("operator", old.now);
        old.timeOut();
        old.answer("ada", "xy");
        old.answer("bo", "y/x");
        old.answer("cy", "yx");

        old.accept("Y/X");

        assertThat(old.round().judged().orElseThrow().spread()).hasSize(shares);
        assertThat(List.of(old.chips("ada"), old.chips("bo"), old.chips("cy"))).containsExactly(chips, 1_001L, chips);
        assertThat(new QuizRerun().eventsFor(old.stream))
                .isEqualTo(old.stream.stream().map(LoggedEvent::event).toList());
    }

    @Test
    void aTypedChoiceCountsAsThatChoice() {
        var clicked = Studio.started(Studio.CLICKED, 1, "ada", "bo", "cy");
        clicked.timeOut();
        clicked.answer("ada", "quito");
        clicked.answer("bo", " LIMA");
        clicked.answer("cy", "Paris");

        assertThat(clicked.round().judged().orElseThrow().spread())
                .containsExactly(
                        new Share("Lima", true, List.of("bo")),
                        new Share("Quito", false, List.of("ada")),
                        new Share("Cusco", false, List.of()),
                        new Share("Paris", false, List.of("cy")));
    }

    @Test
    void anAnswerThatCannotBeStoredAsItIsJudgedIsRefused() {
        room.timeOut();

        assertThatThrownBy(() -> room.answer("ada", "Lima" + Character.MIN_SURROGATE))
                .hasMessageContaining("half of a character");
        room.answer("ada", "Lima 🦙");
    }

    @Test
    void afterAnOutageThePhaseGetsItsTimeAgain() {
        room.bet("ada", 10);
        room.outage(60);
        room.bet("bo", 20);
        room.outage(60);
        room.pass(0);

        assertThat(room.round().phase()).isEqualTo(QuizPhase.ANSWER);
        assertThat(room.round().deadline()).isEqualTo(room.now.plusSeconds(Studio.SECONDS));
        room.timeOut();
        assertThat(room.chips("bo")).isEqualTo(980);
    }

    @Test
    void anOutageThatNeverEndsDoesNotHoldTheRoomForEver() {
        for (int times = 0; times < 4; times++) {
            room.outage(60);
            room.pass(0);
        }

        assertThat(room.all(TimeExtended.class)).hasSize(3);
        assertThat(room.round().phase()).isEqualTo(QuizPhase.ANSWER);
    }

    @Test
    void nobodyWaitsForAPlayerWhoHasGone() {
        room.bet("ada", 10);
        room.happens(new PlayerRemoved("bo", "operator"));

        assertThat(room.round().phase()).isEqualTo(QuizPhase.ANSWER);
        assertThatThrownBy(() -> room.answer("bo", "Lima")).hasMessageContaining("no longer in");
    }

    @Test
    void aStopVoidsTheQuestionInPlayAndThePlacesFollowASuspension() {
        play(10, "Lima", 20, "Lima");
        room.next();
        room.bet("bo", 1_000);
        room.happens(new RoundStopped(1, "operator"));
        assertThat(room.places()).containsExactly("bo", "ada");
        assertThatThrownBy(() -> room.bet("ada", 1)).hasMessage("This quiz is over.");

        room.happens(new PlayerWithdrawn("bo"));
        assertThat(room.places()).containsExactly("ada");
        room.happens(new PlayerReadmitted("bo"));
        assertThat(room.places()).containsExactly("bo", "ada");
    }

    @Test
    void verifyFindsAChangedBetAnswerBalanceOrPlace() {
        play(10, "Lima", 20, "Quito");
        room.happens(new RoundStopped(1, "operator"));
        assertThat(Audit.faultIn(room.stream)).isEmpty();

        assertThat(faultWith(new BetPlaced("ada", 1, 500, 0))).contains("quiz.bet-settled", "the rules give 500");
        assertThat(faultWith(new BetPlaced("ada", 1, 1_001, 0))).contains("Bet between 1 and 1000.");
        assertThat(faultWith(new Answered("ada", 1, "Cusco", 0))).contains("quiz.bet-settled");
        assertThat(faultWith(new BetSettled("ada", 1, true, 10, 9_000, 1, 0))).contains("balance");
        assertThat(faultWith(new PlayerPlaced("bo", 1, 1))).contains("contest.player-placed");
    }

    /** Puts it in the place of the first event of its type. */
    private String faultWith(DomainEvent forged) {
        var stream = new ArrayList<>(room.stream);
        LoggedEvent real = stream.stream()
                .filter(logged -> forged.getClass().isInstance(logged.event()))
                .findFirst()
                .orElseThrow();
        stream.set(
                (int) real.sequence(),
                new LoggedEvent(real.position(), real.stream(), real.sequence(), real.time(), forged));
        return Audit.faultIn(stream).orElseThrow();
    }

    private void play(long adasBet, String adas, long bosBet, String bos) {
        room.bet("ada", adasBet);
        room.bet("bo", bosBet);
        room.answer("ada", adas);
        room.answer("bo", bos);
    }
}
