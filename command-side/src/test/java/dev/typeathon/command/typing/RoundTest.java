package dev.typeathon.command.typing;

import static dev.typeathon.command.typing.Playing.CREATED;
import static dev.typeathon.command.typing.Playing.keysOf;
import static dev.typeathon.command.typing.Playing.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.MistakeMade;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingResult.Point;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundTest {

    @Test
    void aMistakeFollowsItsKeyAndStaysWhenRepaired() {
        var game = play("cat").keys("co⌫at");

        assertThat(game.events.subList(2, 5))
                .containsExactly(
                        new KeyPressed(1, 200, "o", "a", 0, KeyOutcome.WRONG),
                        new MistakeMade(200, 0, "cat", "a", "o"),
                        new KeyPressed(2, 400, "backspace", "t", 0, KeyOutcome.DELETED));
        assertThat(game.result().mistyped()).containsExactly("cat");
    }

    @Test
    void deletingGoesBackThroughWrongWordsOnly() {
        var game = play("a bb cc dd").keys("a x y ⌦⌦⌦bb cc dd");

        assertThat(game.all(KeyPressed.class).subList(6, 9))
                .extracting(KeyPressed::outcome)
                .containsExactly(KeyOutcome.DELETED, KeyOutcome.DELETED, KeyOutcome.IGNORED);
        assertThat(game.result().rightWords()).isEqualTo(4);
    }

    @Test
    void aCharacterBeyondSixteenBitsIsOneKey() {
        assertThat(play("𝒜b c").keys("𝒜b c").result().wpm()).isEqualTo(48);
    }

    @Test
    void lookAlikesAreEqualInTheTextAndInTheKeys() {
        assertThat(play("it’s\u00a0a—b \"c\"")
                        .keys("it's a-b\u00a0„c”")
                        .result()
                        .accuracy())
                .isEqualTo(100);
    }

    @Test
    void aWordOfPunctuationAloneIsNotListedAsMistyped() {
        assertThat(play("- “Café!”").keys("x x").result().mistyped()).containsExactly("café");
    }

    @Test
    void eachSecondHasItsOwnFigures() {
        var game = play(TypingMode.TIMED, "the cat sat").keys("the cot").clock(15_000);

        assertThat(game.result().series().subList(0, 3))
                .containsExactly(
                        new Point(1, 48, 83.33, 60, 83.33),
                        new Point(2, 24, 85.71, 12, 100.0),
                        new Point(3, 16, 85.71, 0, null));
    }

    @Test
    void consistencyFallsWithTheVariationBetweenSeconds() {
        // Six characters and then two: the coefficient is 0.5.
        var game = play("the cats too").keys("the cats").clock(2_000);

        assertThat(game.result().consistency()).isEqualTo(50.1);
    }

    @Test
    void theClockWaitsForTheFirstCharacter() {
        var game = play(TypingMode.TIMED, "the cat").keys(" ⌫").clock(60_000);

        assertThat(game.all(TimerTicked.class)).isEmpty();
        assertThat(game.round.receipt().status()).isEqualTo(GameStatus.RUNNING);
    }

    @Test
    void aKeyAfterTheLimitEndsTheGameAndIsNotStored() {
        var game = play(TypingMode.TIMED, "the cat").send(keysOf("th", 0, 15_001), null);

        assertThat(game.round.receipt().next()).isEqualTo(1);
        assertThat(game.all(Finished.class)).extracting(Finished::reason).containsExactly("time-up");
    }

    @Test
    void aClockedTextThatRunsOutEndsAtItsLastSpace() {
        var game = play(TypingMode.TIMED, "the cat").keys("the cat");
        assertThat(game.result().finished()).isFalse();

        assertThat(game.keys(" ").result().millis()).isEqualTo(1_400);
        assertThat(game.last()).isInstanceOf(Finished.class);
    }

    @Test
    void aSecondThatHasTickedTakesNoMoreKeys() {
        var game = play("the cat").keys("t").clock(1_000);

        assertThatThrownBy(() -> game.send(List.of(new Key(1_000, "h")), null)).hasMessageContaining("backwards");
    }

    @Test
    void aRaceIsTimedFromItsSignal() {
        Instant signal = CREATED.plusSeconds(10);
        var game = new Playing(Playing.exercise(TypingMode.WORDS, "go").givenTo("p-ann", "c-race", signal, false));
        var batch = new KeyBatch(0, keysOf("go", 3_000, 500), null);

        assertThatThrownBy(() -> game.round.decide(batch, signal.plusSeconds(1)))
                .hasMessageContaining("ahead");
        assertThat(game.record(game.round.decide(batch, signal.plusSeconds(4)))
                        .result()
                        .millis())
                .isEqualTo(3_500);
    }

    @Test
    void aRaceWithoutAKeyEndsAndCountsNowhere() {
        var game = new Playing(Playing.exercise(TypingMode.TIMED, "go on").givenTo("p-ann", "c-race", CREATED, false));

        assertThat(game.clock(15_000).all(Finished.class))
                .extracting(Finished::ranked)
                .containsExactly(false);
    }

    @Test
    void aRecordOfARaceCountsFromItsSignalAndDropsAFalseStart() {
        var race = new GameRecord(null, "words", null, "go", 1_000L, keysOf("xgo", 500, 1_000));

        assertThat(race.score())
                .extracting(TypingResult::millis, TypingResult::mistakes)
                .containsExactly(1_500L, 0);
    }

    @Test
    void suddenDeathRanksFromTenRightWords() {
        String text = "a b ".repeat(20);

        assertThat(play(TypingMode.SUDDEN_DEATH, text)
                        .keys("a b ".repeat(4) + "a x")
                        .all(Finished.class))
                .extracting(Finished::ranked)
                .containsExactly(false);
        assertThat(play(TypingMode.SUDDEN_DEATH, text)
                        .keys("a b ".repeat(5) + "x")
                        .all(Finished.class))
                .extracting(Finished::ranked)
                .containsExactly(true);
    }

    @Test
    void aRepeatACorrectionAndACustomTextArePractice() {
        var repeat = new Playing(
                Exercise.repeating("t-old", play("go").round.start()).givenTo("p-ann", null, null, false));

        assertThat(List.of(repeat, play(TypingMode.CORRECTION, "go"), play(TypingMode.CUSTOM, "go")))
                .flatMap(game -> game.keys("go ").all(Finished.class))
                .extracting(Finished::ranked)
                .containsExactly(false, false, false);
    }

    @Test
    void aStopwatchThatOnlyTicksIsGivenUpAfterHalfAnHour() {
        var game = play("the cat").keys("t").clock(1_800_000);
        assertThat(game.last()).isInstanceOf(TimerTicked.class);

        assertThat(game.clock(1_800_001).all(Abandoned.class))
                .extracting(Abandoned::reason)
                .containsExactly("silent");
    }

    @Test
    void aGameLastsAtMostThreeHours() {
        var game = play("the cat").send(keysOf("th", 0, 10_900_000), null);

        assertThat(game.all(Abandoned.class)).extracting(Abandoned::reason).containsExactly("too-long");
    }

    @Test
    void aWordIsNotAKey() {
        assertThatThrownBy(() -> play("the cat").send(List.of(new Key(0, "t"), new Key(1, "Shift")), null))
                .hasMessageContaining("\"Shift\" is not a key");
    }

    @Test
    void aGameThatIsLeftAfterAKeyExactlyAtItsLimitPassesItsAudit() {
        Playing game = play(TypingMode.TIMED, "the cat").send(Playing.keysOf("th", 0, 15_000), null);

        assertThat(Audit.faultIn(game.record(game.round.abandon("left")).stream()))
                .isEmpty();
    }
}
