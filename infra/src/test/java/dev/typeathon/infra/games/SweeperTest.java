package dev.typeathon.infra.games;

import static dev.typeathon.command.games.GameStatus.ABANDONED;
import static dev.typeathon.command.games.GameStatus.FINISHED;
import static dev.typeathon.command.games.GameStatus.RUNNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.games.GameStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweeperTest {

    private static void sweep(Arcade arcade, Duration later, Duration upFor) {
        Instant then = Instant.now().plus(later);
        new Sweeper(
                        new OpenGames(arcade.store),
                        arcade.store.log(),
                        arcade.commands,
                        () -> then.minus(upFor),
                        () -> then)
                .sweep();
    }

    private static List<GameStatus> statuses(Arcade arcade, List<String> games) {
        return games.stream().map(game -> GameStatus.after(arcade.last(game))).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aSilentGameIsAbandonedAfterHalfAnHourAndAnUntouchedOneAfterADay(String engine) {
        try (var arcade = new Arcade(engine)) {
            List<String> games = List.of(
                    arcade.typing("the cat"),
                    arcade.typing("th"),
                    arcade.typing(""),
                    arcade.bomb().id());
            var open = new OpenGames(arcade.store);
            Duration longUp = Duration.ofDays(9);

            sweep(arcade, Duration.ofMinutes(20), longUp);
            sweep(arcade, Duration.ofHours(2), Duration.ofMinutes(29));
            assertThat(statuses(arcade, games)).containsExactly(FINISHED, RUNNING, RUNNING, RUNNING);
            assertThat(open.inPlay()).isEqualTo(2);

            sweep(arcade, Duration.ofMinutes(31), longUp);
            assertThat(statuses(arcade, games)).containsExactly(FINISHED, ABANDONED, RUNNING, RUNNING);

            sweep(arcade, Duration.ofHours(25), longUp);
            assertThat(statuses(arcade, games)).containsExactly(FINISHED, ABANDONED, ABANDONED, ABANDONED);
            assertThat(open.inPlay()).isZero();
        }
    }
}
