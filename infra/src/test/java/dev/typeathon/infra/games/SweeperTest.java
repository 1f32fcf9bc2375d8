package dev.typeathon.infra.games;

import static dev.typeathon.command.games.GameStatus.ABANDONED;
import static dev.typeathon.command.games.GameStatus.FINISHED;
import static dev.typeathon.command.games.GameStatus.RUNNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.bomb.BombGames;
import dev.typeathon.command.bomb.SaveName;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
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

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aPausedBombGameWaitsForADay(String engine) {
        try (var arcade = new Arcade(engine)) {
            List<String> games = List.of(bomb(arcade, "pause"), bomb(arcade, "pause"), bomb(arcade, "pause", "resume"));
            new BombGames(arcade.commands, arcade.store.log())
                    .save(Arcade.ANN, games.get(1), new SaveName("lunch"), 1, true);
            Duration longUp = Duration.ofDays(9);
            assertThat(new OpenGames(arcade.store).inPlay()).isEqualTo(1);

            sweep(arcade, Duration.ofHours(23), longUp);
            assertThat(statuses(arcade, games)).containsExactly(RUNNING, RUNNING, ABANDONED);

            sweep(arcade, Duration.ofHours(25), longUp);
            assertThat(statuses(arcade, games)).containsOnly(ABANDONED);
        }
    }

    private static String bomb(Arcade arcade, String... keys) {
        String game = arcade.bomb().id();
        var batch =
                new KeyBatch(0, Stream.of(keys).map(key -> new Key(100, key)).toList(), null);
        arcade.commands.send(new PressKeys(game, Arcade.ANN, batch));
        return game;
    }
}
