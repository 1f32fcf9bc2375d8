package dev.typeathon.infra.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HeartbeatTest {

    @AutoClose
    private final Arcade arcade = new Arcade("SQLite");

    private final Instant start = Instant.parse("2026-01-31T09:00:00Z");
    private Instant now = start;

    private Heartbeat node() {
        return new Heartbeat(arcade.store, () -> now);
    }

    private void beatFor(Heartbeat heartbeat, int beats) {
        for (int beat = 0; beat < beats; beat++) {
            now = now.plusSeconds(Heartbeat.BEAT_SECONDS);
            heartbeat.beat();
        }
    }

    @Test
    void aServerIsUpFromItsFirstBeat() {
        Heartbeat heartbeat = node();
        assertThat(heartbeat.since()).isEqualTo(now);

        beatFor(heartbeat, 20);

        assertThat(heartbeat.since()).isEqualTo(start.plusSeconds(Heartbeat.BEAT_SECONDS));
    }

    @Test
    void aGapBetweenBeatsIsAnOutageBeforeAndAfterTheNextBeat() {
        Heartbeat heartbeat = node();
        heartbeat.beat();
        now = now.plusSeconds(60);
        Instant awake = now;

        assertThat(heartbeat.since()).isEqualTo(awake);
        heartbeat.beat();
        beatFor(heartbeat, 5);
        assertThat(heartbeat.since()).isEqualTo(awake);
    }

    @Test
    void overloadIsAnOutageThatOtherNodesLearnOf() {
        Heartbeat other = node();
        Heartbeat busy = node();
        other.beat();
        beatFor(busy, 2);

        busy.overloaded();

        assertThat(busy.since()).isEqualTo(now);
        beatFor(busy, 1);
        assertThat(other.since()).isEqualTo(now);
        Instant recovered = now;
        beatFor(busy, 5);
        assertThat(busy.since()).isEqualTo(recovered);
    }

    @Test
    void oneNodeLearnsOfAnothersRestart() {
        Heartbeat steady = node();
        beatFor(steady, 5);

        node().beat();

        assertThat(steady.since()).isEqualTo(now);
    }
}
