package dev.typeathon.infra.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.LogPage;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class LogTailTest {

    private final List<LoggedEvent> stored = new ArrayList<>();
    private final AtomicLong nanos = new AtomicLong();
    private int reads;

    private final LogTail tail = new LogTail(
            (after, upTo) -> {
                reads++;
                return between(after, upTo);
            },
            nanos::get);

    @Test
    void readersAtTheEndOfTheLogShareOneRead() {
        store(4);

        assertThat(tail.outcomesAfter(0, 4)).isEqualTo(stored);
        assertThat(tail.outcomesAfter(2, 4)).isEqualTo(stored.subList(2, 4));
        assertThat(reads).isOne();
    }

    @Test
    void whatHasBeenErasedIsNotHandedOutLater() {
        store(2);
        tail.outcomesAfter(0, 2);
        stored.remove(0);
        nanos.addAndGet(1_000_000_000);

        assertThat(tail.outcomesAfter(0, 2)).isEqualTo(stored);
    }

    @Test
    void anyOrderOfReadersGetsWhatTheLogHolds() {
        var random = new Random(17);
        for (int step = 0; step < 2_000; step++) {
            store(random.nextInt(3));
            nanos.addAndGet(random.nextLong(200_000_000));
            long head = Math.max(0, stored.size() - random.nextInt(3));
            long after = Math.max(0, head - random.nextInt(8));

            assertThat(tail.outcomesAfter(after, head)).isEqualTo(between(after, head));
        }
    }

    private void store(int events) {
        for (int each = 0; each < events; each++) {
            stored.add(new LoggedEvent(
                    stored.size() + 1, "p-1", stored.size(), Instant.EPOCH, new PlayerEvent.Promoted("p-1")));
        }
    }

    private List<LoggedEvent> between(long after, long upTo) {
        return new LogPage(0, upTo, upTo, stored).between(after, upTo).events();
    }
}
