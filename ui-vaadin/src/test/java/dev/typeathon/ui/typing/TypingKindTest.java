package dev.typeathon.ui.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.ui.games.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypingKindTest {
    private static final Instant SIGNAL = Instant.parse("2026-01-31T09:00:05Z");

    @Test
    void aRacerGetsOnlyTheClockUntilASecondBeforeTheSignal() {
        assertThat(raceAt(-4_500)).isEqualTo(new TypingKind.Countdown(-4_500, 3_500));
        assertThat(raceAt(-1_001)).isEqualTo(new TypingKind.Countdown(-1_001, 1));
        assertThat(raceAt(-1_000)).hasFieldOrPropertyWithValue("text", "the cat");
    }

    private static Object raceAt(long clock) {
        var settings = new TypingSettings(null, null, false, null, null);
        var start = new Started("p-ada", TypingMode.CUSTOM, settings, "the cat", null, true, null, "c-cup", SIGNAL, 1);
        var game = new StoredGame("t-race", List.of(new LoggedEvent(1, "t-race", 0, SIGNAL.minusSeconds(5), start)));
        return new TypingKind(Clock.fixed(SIGNAL.plusMillis(clock), ZoneOffset.UTC)).toGoOn(game);
    }
}
