package dev.typeathon.query.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.games.Game;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TypingProjectionTest {
    private static final TypingSettings SETTINGS = new TypingSettings(30, null, false, null, null);
    private static final TypingResult RESULT =
            new TypingResult(true, 30_000, 50, 50, 90, 80, 0, 12, List.of(), List.of());

    private final TypingProjection projection = new TypingProjection();

    @Test
    void aGameWithoutAKeyAndAStreamThatIsGoneProjectToNothing() {
        var started = logged(
                new TypingEvent.Started("p-1", TypingMode.TIMED, SETTINGS, "a", null, false, null, null, null, 1));
        var end = logged(new TypingEvent.Abandoned("p-1", "silent", RESULT, ""));

        assertThat(projection.project(end, List.of(started, end))).isEmpty();
        assertThat(projection.project(end, List.of())).isEmpty();
        assertThat(projection.project(end, List.of(started, logged(press(0, "a", KeyOutcome.RIGHT)), end)))
                .map(Game::counts)
                .contains(false);
    }

    @Test
    void anIdleRunIsPracticeFromRules2On() {
        assertThat(suddenDeathRunsAfter(2, 15_000)).isZero();
        assertThat(suddenDeathRunsAfter(2, 15_001)).isOne();
        assertThat(suddenDeathRunsAfter(1, 15_000)).isOne();
    }

    private int suddenDeathRunsAfter(int rules, long lastKey) {
        var start = new TypingEvent.Started(
                "p-1", TypingMode.SUDDEN_DEATH, SETTINGS, "ab", null, false, null, null, null, rules);
        TypingDetail run = projection
                .detail(List.of(
                        logged(start),
                        logged(press(0, "a", KeyOutcome.RIGHT)),
                        logged(press(lastKey, "b", KeyOutcome.RIGHT)),
                        logged(new TypingEvent.Finished("p-1", "time-up", RESULT, false, ""))))
                .orElseThrow();
        return TypingTally.NONE.plus("t-1", run).suddenDeathRuns();
    }

    @Test
    void aContestsWordsStayOffTheBadgeOfShame() {
        var result = new TypingResult(true, 30_000, 50, 50, 90, 80, 1, 12, List.of("secret"), List.of());
        var attempt =
                new TypingEvent.Started("p-1", TypingMode.TIMED, SETTINGS, "secret", null, false, null, "c-1", null, 1);

        assertThat(TypingDetail.of(attempt, result, true, Map.of()).mistyped()).isEmpty();
    }

    @Test
    void aMissCountsAgainstTheKeyThatWasDueAndOnlyFluentPressesAreTimed() {
        Map<String, KeyFigures> keys = KeyFigures.of(List.of(
                press(0, "T", KeyOutcome.RIGHT),
                press(100, "h", KeyOutcome.RIGHT),
                press(200, "e", KeyOutcome.WRONG),
                press(300, "e", KeyOutcome.DELETED),
                press(900, "e", KeyOutcome.RIGHT),
                press(9_000, "t", KeyOutcome.RIGHT),
                press(9_100, "é", KeyOutcome.RIGHT)));

        assertThat(keys)
                .isEqualTo(Map.of(
                        "t",
                        new KeyFigures(2, 0, 0, 0),
                        "h",
                        new KeyFigures(1, 0, 1, 100),
                        "e",
                        new KeyFigures(2, 1, 0, 0),
                        "é",
                        new KeyFigures(1, 0, 1, 100)));
    }

    @Test
    void eachSetOfOptionsHasItsOwnBestAndAnEqualGameDoesNotTakeIt() {
        var fifteen = new TypingSettings(15, null, false, null, null);
        TypingTally tally = TypingTally.NONE
                .plus("first", game(SETTINGS, 60))
                .plus("equal", game(SETTINGS, 60))
                .plus("slow", game(fifteen, 40))
                .plus("faster", game(fifteen, 41));

        assertThat(tally.bests()).extracting(best -> best.run().game()).containsExactly("faster", "first");
    }

    @Test
    void aPlaceIsProvisionalUntilTheTenthGame() {
        TypingTally tally = TypingTally.NONE;
        for (int games = 0; games < 10; games++) {
            assertThat(projection.scores(tally).get(0).details()).containsEntry("provisional", true);
            tally = tally.plus("t-" + games, game(SETTINGS, 60));
        }
        assertThat(projection.scores(tally).get(0).details()).containsEntry("provisional", false);
    }

    @Test
    void progressHasTheLatestHundredGamesEachWithItsOwnLastTen() {
        TypingTally tally = TypingTally.NONE;
        for (int game = 1; game <= 150; game++) {
            tally = tally.plus("t-" + game, game(SETTINGS, game));
        }
        assertThat(tally.progress()).hasSize(100).startsWith(new TypingTally.Step(51, 51, 95, 46.5, 95));
    }

    @Test
    void mistypedWordsStayBoundedAndKeepTheCommonest() {
        MistypedWords words = MistypedWords.NONE
                .plus(List.of("zebra", "zebra", "x".repeat(65), "x".repeat(65), "x".repeat(65)))
                .plus(IntStream.range(0, 5_000)
                        .mapToObj(number -> "word" + number)
                        .toList());

        assertThat(words.counts()).hasSize(2_000);
        assertThat(words.top(1)).containsExactly(new MistypedWords.Word("zebra", 2));
    }

    @Test
    void aRandomNumberIsNoWordToCorrectButAQuotesYearIs() {
        List<String> slips = List.of("1776,", "cat");
        var game = new TypingDetail(
                TypingMode.TIMED, SETTINGS, false, true, 30_000, 60, 60, 95, 80, 2, slips, List.of(), Map.of());
        Variants numbers = Variants.of(List.of(new VariantEvent.NumbersAdded()));

        assertThat(game.with(game.unrounded(), numbers, game.effort(), Map.of()).mistyped())
                .containsExactly("cat");
        assertThat(game.with(game.unrounded(), Variants.NONE, game.effort(), Map.of())
                        .mistyped())
                .isEqualTo(slips);
    }

    private static TypingDetail game(TypingSettings settings, double wpm) {
        return new TypingDetail(
                TypingMode.TIMED, settings, false, true, 30_000, wpm, wpm, 95, 80, 0, List.of(), List.of(), Map.of());
    }

    private static TypingEvent.KeyPressed press(long millis, String due, KeyOutcome outcome) {
        return new TypingEvent.KeyPressed(0, millis, due, due, 0, outcome);
    }

    private static LoggedEvent logged(DomainEvent event) {
        return new LoggedEvent(1, "t-1", 0, Instant.EPOCH, event);
    }
}
