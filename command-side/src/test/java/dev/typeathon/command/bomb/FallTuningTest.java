package dev.typeathon.command.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.bomb.BombResult;
import java.time.Duration;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The simulation behind the speed of the fall. It prints the table in docs/bomb.md. */
class FallTuningTest {
    private static final int GAMES = 100;
    private static final int BOMBS_BEFORE_FIVE_LETTERS = 10;

    @ParameterizedTest
    @ValueSource(ints = {30, 60})
    void anOrdinaryTypistReachesFiveLetterCodes(int wpm) {
        assertThat(simulate(wpm + " WPM", seed -> Typist.of(wpm, seed)))
                .allMatch(game -> game.defused() >= BOMBS_BEFORE_FIVE_LETTERS);
    }

    @Test
    void aTypistOf100WpmLosesWithinFiveMinutes() {
        long fiveMinutes = Duration.ofMinutes(5).toMillis();

        assertThat(simulate("100 WPM", seed -> Typist.of(100, seed))).allMatch(game -> game.millis() < fiveMinutes);
        assertThat(simulate("100 WPM, flawless", seed -> Typist.flawless(100, seed)))
                .allMatch(game -> game.millis() < fiveMinutes);
    }

    private static List<BombResult> simulate(String who, LongFunction<Typist> typist) {
        List<BombResult> games = LongStream.range(0, GAMES)
                .mapToObj(seed -> typist.apply(seed).playOut(Play.dealt(seed)).result())
                .toList();
        System.out.printf(
                "| %s | %s | %s |%n",
                who,
                spread(games.stream().mapToLong(BombResult::defused)),
                spread(games.stream().mapToLong(game -> game.millis() / 1000)));
        return games;
    }

    private static String spread(LongStream figures) {
        long[] sorted = figures.sorted().toArray();
        return "%d (%d to %d)".formatted(sorted[GAMES / 2], sorted[0], sorted[GAMES - 1]);
    }
}
