package dev.typeathon.command.bomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.content.Codes;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.events.bomb.BombEvent.Dropped;
import dev.typeathon.events.bomb.BombEvent.Finished;
import dev.typeathon.events.bomb.BombEvent.KeyPressed;
import dev.typeathon.events.bomb.BombEvent.MistakeMade;
import dev.typeathon.events.bomb.BombEvent.TimerTicked;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.bomb.Deck;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BombRulesTest {
    @ParameterizedTest(name = "bomb {0} has {1} letters and falls for {2} ms")
    @CsvSource({
        "1,3,7000",
        "5,3,7000",
        "6,4,6510",
        "10,4,6510",
        "11,5,6054",
        "35,9,4527",
        "36,10,4210",
        "40,10,4210",
        "41,10,3915"
    })
    void codesGrowAndBombsSpeedUpAfterEveryFive(int bomb, int letters, long fallMillis) {
        Dropped dropped = Play.dealt(1).defuse(bomb - 1).all(Dropped.class).get(bomb - 1);

        assertThat(dropped.code()).hasSize(letters);
        assertThat(dropped.fallMillis()).isEqualTo(fallMillis);
    }

    @Test
    void bombsGetFasterUntilTheyTakeOneMillisecond() {
        for (int defused = 0; Difficulty.fallMillis(defused) > 1; defused += 5) {
            assertThat(Difficulty.fallMillis(defused + 5)).isBetween(1L, Difficulty.fallMillis(defused) - 1);
        }
    }

    @Test
    void theScoreChangesOnlyWhenACodeIsComplete() {
        Play play = Play.with("book").type("bxoo");
        assertThat(play.score()).isZero();

        assertThat(play.type("k").score()).isEqualTo(3);
        assertThat(play.type("bzz").waitForImpact().result().score()).isEqualTo(3);
    }

    @Test
    void theScoreCanBeNegative() {
        assertThat(Play.with("cat").type("xxxxxcat").waitForImpact().result().score())
                .isEqualTo(-2);
    }

    @Test
    void aWrongLetterIsCountedAndLeavesTheCodeAsItIs() {
        Play play = Play.with("cat").type("cxat");

        assertThat(play.all(MistakeMade.class)).containsExactly(new MistakeMade(20, "cat", "a", "x"));
        assertThat(play.score()).isEqualTo(2);
    }

    @Test
    void caseDoesNotMatterAndOtherKeysAreIgnored() {
        assertThat(Play.with("cat")
                        .type("C 1-A")
                        .press(90, "backspace")
                        .type("T")
                        .score())
                .isEqualTo(3);
    }

    @Test
    void theNextBombDropsAtOnceFromWhereThePlaneIs() {
        Play play = Play.with("cat", "dog").type("ca").press(4_400, "t");

        assertThat(play.all(Dropped.class).get(1)).isEqualTo(new Dropped(4_400, 2, "dog", 2, 7_000));
    }

    @Test
    void aLastLetterAtTheMomentOfImpactIsInTime() {
        Play play = Play.with("cat").type("ca").press(7_000, "t");

        assertThat(play.isOver()).isFalse();
        assertThat(play.score()).isEqualTo(3);
    }

    @Test
    void aLastLetterOneMillisecondLaterIsNotEvenStored() {
        Play play = Play.with("cat").type("ca").press(7_001, "t");

        assertThat(play.result()).isEqualTo(new BombResult(0, 0, 7_000));
        assertThat(play.all(KeyPressed.class)).hasSize(2);
    }

    @Test
    void theClockEndsAGameInWhichNobodyTypes() {
        Play play = Play.with("cat");

        assertThat(play.waitUntil(6_999).isOver()).isFalse();
        assertThat(play.waitUntil(7_000).isOver()).isTrue();
        assertThat(play.all(TimerTicked.class))
                .extracting(TimerTicked::second)
                .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L);
    }

    @Test
    void theClockStandsStillInAPause() {
        Play play = Play.with("cat")
                .press(1_500, "pause")
                .type("cat")
                .waitUntil(50_000)
                .press(60_000, "resume");

        assertThat(play.waitUntil(65_499).isOver()).isFalse();
        assertThat(play.waitUntil(65_500).result()).isEqualTo(new BombResult(0, 0, 7_000));
        assertThat(play.all(TimerTicked.class)).hasSize(7).contains(new TimerTicked(60_500, 2, 2_000));
    }

    @Test
    void aKeyCannotComeBeforeATick() {
        Play play = Play.with("cat").waitUntil(2_000);

        assertThatThrownBy(() -> play.press(2_000, "c")).hasMessageContaining("backwards");
    }

    @Test
    void aGameThatHasEndedStoresNothingMore() {
        Play play = Play.with("cat").waitForImpact();

        assertThat(play.round.decide(new KeyBatch(9, List.of(new Key(1, "c")), null), 0))
                .isEmpty();
        assertThat(play.round.abandon("left")).isEmpty();
    }

    @Test
    void onlyAGameThatWasNotLoadedIsRanked() {
        Play original = Play.with("cat").press(10, "pause");
        Play loaded = original.saveAndLoad().waitForImpact();
        original.press(20, "resume").waitForImpact();

        assertThat(original.all(Finished.class)).extracting(Finished::ranked).containsExactly(true);
        assertThat(loaded.all(Finished.class)).extracting(Finished::ranked).containsExactly(false);
        assertThat(loaded.round.started().save()).isEqualTo("slot");
    }

    @Test
    void noCodeRepeatsUntilItsLengthIsUsedUp() {
        Codes pack = Library.shipped().codes(null);
        Deck deck = DeactivationCodes.deal(pack, new Random(1));
        int distinct = 35 + pack.ofLength(10).size();

        assertThat(IntStream.range(0, distinct).mapToObj(bomb -> deck.codeAfter(bomb)))
                .doesNotHaveDuplicates();
        assertThat(deck.codeAfter(distinct)).hasSize(10);
    }

    @Test
    void aPackWithFewCodesUsesThemAllBeforeAnyComesAgain() {
        List<String> codes =
                List.of("cat", "dog", "atom", "quark", "photon", "neutron", "electron", "telescope", "laboratory");
        Deck deck = DeactivationCodes.deal(new Codes("tiny", codes), new Random(1));

        assertThat(deck.opening().subList(0, 2)).containsExactlyInAnyOrder("cat", "dog");
        assertThat(deck.opening().subList(2, 4)).containsExactlyInAnyOrder("cat", "dog");
    }
}
