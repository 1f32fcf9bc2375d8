package dev.typeathon.query.contests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PaceTest {
    /** Slow for a second, and then quick: 25 characters in 2.5 s. */
    private final Pace pace = new Pace(List.of(2, 18), 2_500, 120);

    @Test
    void aGhostKeepsItsGamesRhythmAndThenItsAverageSpeed() {
        var track = new Race(1, 4, null, List.of());

        Lane end = pace.lane("Ghost", track, Long.MAX_VALUE, true);

        assertThat(pace.lane("Ghost", track, -3_000, false).characters()).isZero();
        assertThat(pace.lane("Ghost", track, 1_500, false).characters()).isEqualTo(10);
        assertThat(end.bySecond()).containsExactly(2, 18, 30, 40);
        assertThat(end.wpm()).isEqualTo(120);
    }

    @Test
    void aGhostStopsAtTheEndOfAShorterText() {
        var track = new Race(1, null, 10, List.of());

        Lane home = pace.lane("Ghost", track, 9_000, false);

        assertThat(pace.lane("Ghost", track, 1_499, false).outcome()).isEqualTo(Outcome.RUNNING);
        assertThat(home)
                .extracting(Lane::characters, Lane::millis, Lane::outcome)
                .containsExactly(10, 1_500L, Outcome.COUNTED);
    }
}
