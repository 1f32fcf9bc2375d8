package dev.typeathon.infra.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Random;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.tokenstore.AbstractTokenEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonotonicClockTest {
    private static final Instant NOON = Instant.parse("2027-03-01T12:00:00Z");

    private Instant wall = NOON;
    private long nanos = -5;

    @ParameterizedTest
    @ValueSource(strings = {"PT5S", "PT1H", "P3650D"})
    void afterAStepBackItGoesOnAtTheRightRate(Duration step) {
        MonotonicClock clock = startedAfter(Instant.EPOCH);

        wall = wall.minus(step);
        assertThat(clock.instant()).isEqualTo(NOON);
        pass(Duration.ofMinutes(1));

        assertThat(clock.instant()).isCloseTo(NOON.plusSeconds(60), within(30, ChronoUnit.MILLIS));
    }

    @Test
    void itFollowsAStepForwardAsAfterASleep() {
        MonotonicClock clock = startedAfter(Instant.EPOCH);

        wall = wall.plus(Duration.ofHours(8));

        assertThat(clock.instant()).isEqualTo(wall);
    }

    @Test
    void itComesBackToTheWallClock() {
        MonotonicClock clock = startedAfter(Instant.EPOCH);

        wall = wall.minusSeconds(5);
        pass(Duration.ofHours(3));

        assertThat(clock.instant()).isEqualTo(wall);
    }

    @Test
    void itStartsNoEarlierThanTheNewestEvent() {
        MonotonicClock clock = startedAfter(NOON.plusSeconds(3_600));

        pass(Duration.ofSeconds(4));

        assertThat(clock.instant()).isEqualTo(NOON.plusMillis(3_603_998));
    }

    @Test
    void anEventFromYearsAheadDoesNotHoldItThere() {
        assertThat(startedAfter(NOON.plus(Duration.ofDays(3_650))).instant()).isEqualTo(NOON);
    }

    @Test
    void noStepsMakeItRunBackwardsOrFallBehind() {
        MonotonicClock clock = startedAfter(Instant.EPOCH);
        var random = new Random(1);
        Instant before = clock.instant();
        for (int i = 0; i < 10_000; i++) {
            pass(Duration.ofNanos(random.nextInt(1_000_000_000)));
            wall = wall.plusMillis(random.nextInt(-1_000, 1_000));

            Instant now = clock.instant();

            assertThat(now).isAfterOrEqualTo(before).isAfterOrEqualTo(wall);
            before = now;
        }
    }

    @Test
    void aNodeDatesEventsAndClaimsFromWhereItsLogEnds(@TempDir Path data) {
        Clock events = GenericEventMessage.clock;
        Clock claims = AbstractTokenEntry.clock;
        try (Store store = Store.open(new StoreLocation(data, null))) {
            String player = "p-ada";
            MonotonicClock.install(() -> NOON, store.log());
            store.events().publish(new GenericDomainEventMessage<>("p", player, 0, new PlayerEvent.Promoted(player)));

            Clock restarted = MonotonicClock.install(() -> NOON.minusSeconds(3_600), store.log());

            Instant stored = store.log().stream(player).get(0).time();
            assertThat(stored).isCloseTo(NOON, within(1, ChronoUnit.MINUTES));
            assertThat(restarted.instant()).isAfterOrEqualTo(stored);
            assertThat(AbstractTokenEntry.clock).isSameAs(restarted);
        } finally {
            GenericEventMessage.clock = events;
            AbstractTokenEntry.clock = claims;
        }
    }

    private MonotonicClock startedAfter(Instant newestEvent) {
        return new MonotonicClock(() -> wall, () -> nanos, newestEvent);
    }

    private void pass(Duration time) {
        wall = wall.plus(time);
        nanos += time.toNanos();
    }
}
