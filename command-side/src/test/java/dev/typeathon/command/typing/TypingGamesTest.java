package dev.typeathon.command.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.MemoryLog;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.Variants;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TypingGamesTest {
    private final MemoryLog log = new MemoryLog();
    private final TypingGames games = new TypingGames(
            log.commands(Clock.systemUTC(), (Uptime) () -> Instant.EPOCH),
            Library.shipped(),
            new Random(1),
            player -> Map.of());

    @Test
    void aGameIsStoredWithTheTextThatItsPlayerIsGiven() {
        StartTyping start = start("p-ada", null);

        assertThat(stored(start).player()).isEqualTo("p-ada");
        assertThat(stored(start).text()).isEqualTo(start.exercise().text());
        assertThat(stored(start).practice()).isFalse();
    }

    @Test
    void aRepeatIsPracticeOnTheSameText() {
        StartTyping first = start("p-ada", null);

        Started repeat = stored(start("p-bo", first.stream()));

        assertThat(repeat.player()).isEqualTo("p-bo");
        assertThat(repeat.text()).isEqualTo(first.exercise().text());
        assertThat(repeat.repeatOf()).isEqualTo(first.stream());
        assertThat(repeat.practice()).isTrue();
    }

    private StartTyping start(String player, String repeat) {
        var words = new TextRequest("words", null, null, 10, null, null, null);
        return games.start(
                player,
                words,
                repeat,
                this::firstEventOf,
                game -> Variants.in(log.stream(game)),
                Map::of,
                new PrivacyPolicy(false, game -> false, Set::of));
    }

    private Started stored(StartTyping start) {
        return firstEventOf(start.stream());
    }

    private Started firstEventOf(String game) {
        return (Started) log.stream(game).get(0).event();
    }
}
