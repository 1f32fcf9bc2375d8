package dev.typeathon.command.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.MemoryLog;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.events.typing.TypingEvent.Started;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TypingGamesTest {
    private final MemoryLog log = new MemoryLog();
    private final TypingGames games = new TypingGames(
            log.commands(Clock.systemUTC(), (Uptime) () -> Instant.EPOCH), Library.shipped(), new Random(1));

    @Test
    void aGameIsStoredWithTheTextThatItsPlayerIsGiven() {
        StartTyping start = startWords();

        assertThat(stored(start).player()).isEqualTo("p-ada");
        assertThat(stored(start).text()).isEqualTo(start.exercise().text());
        assertThat(stored(start).practice()).isFalse();
    }

    @Test
    void aRepeatIsPracticeOnTheSameText() {
        StartTyping first = startWords();

        Started repeat = stored(games.repeat("p-bo", first.stream(), stored(first)));

        assertThat(repeat.player()).isEqualTo("p-bo");
        assertThat(repeat.text()).isEqualTo(first.exercise().text());
        assertThat(repeat.repeatOf()).isEqualTo(first.stream());
        assertThat(repeat.practice()).isTrue();
    }

    private StartTyping startWords() {
        return games.start("p-ada", new TextRequest("words", null, null, 10, null, null, null), Map::of);
    }

    private Started stored(StartTyping start) {
        return (Started) log.stream(start.stream()).get(0).event();
    }
}
