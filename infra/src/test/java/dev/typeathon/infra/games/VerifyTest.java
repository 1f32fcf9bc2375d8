package dev.typeathon.infra.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.bomb.BombRound;
import dev.typeathon.command.bomb.NewBombGame;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.trivia.MakeMove;
import dev.typeathon.command.trivia.Move;
import dev.typeathon.command.trivia.Scene;
import dev.typeathon.command.trivia.StartTrivia;
import dev.typeathon.command.trivia.TriviaSettings;
import dev.typeathon.command.typing.GameRecord;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Program.Outcome;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {

    private static Outcome verify(Arcade arcade) {
        String url = arcade.location.databaseUrl();
        return url == null
                ? Program.runHere("verify", "--data", arcade.location.data().toString())
                : Program.runHere("verify", "--database-url", url);
    }

    private static String bomb(Arcade arcade) {
        NewBombGame game = arcade.bomb();
        arcade.press(game.id(), game.codes().get(0));
        arcade.commands.send(new AbandonGame(game.id(), Arcade.ANN));
        return game.id();
    }

    private static String trivia(Arcade arcade) {
        String game = GameKind.TRIVIA.newId();
        arcade.commands.send(new StartTrivia(game, Arcade.ANN, null, new TriviaSettings(1, null, 10)));
        arcade.commands.send(new MakeMove(game, Arcade.ANN, 0, new Move.Bet(1)));
        arcade.commands.send(new MakeMove(game, Arcade.ANN, 1, new Move.Answer("no idea")));
        arcade.commands.send(new AbandonGame(game, Arcade.ANN));
        return game;
    }

    private static String replaced(Arcade arcade, String game, String type, String old, String forged) {
        arcade.store.write(
                sql -> sql.sql("UPDATE events SET payload = REPLACE(payload, ?, ?) WHERE stream = ? AND type LIKE ?")
                        .params(old, forged, game, "%." + type)
                        .update());
        return game;
    }

    private static String deleted(Arcade arcade, String game, String which) {
        arcade.store.write(sql -> sql.sql("DELETE FROM events WHERE stream = ? AND " + which)
                .param(game)
                .update());
        return game;
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void itPassesSoundGamesAndNamesEachThatWasAltered(String engine) {
        try (var arcade = new Arcade(engine)) {
            arcade.typing("the cat");
            arcade.typing("thx");
            bomb(arcade);
            trivia(arcade);
            assertThat(verify(arcade).succeeded()).contains("Checked 4 games", "all agree");

            Map<String, String> faults = Map.of(
                    replaced(arcade, arcade.typing("the cat"), "key-pressed", "\"key\":\"h\"", "\"key\":\"j\""),
                            "for outcome",
                    replaced(arcade, arcade.typing("the cat"), "key-pressed", ":200,", ":201,"), "for inputs",
                    replaced(arcade, arcade.typing("the cat"), "finished", "\"wpm\":70.0", "\"wpm\":170.0"),
                            "170.0 for result.wpm",
                    replaced(arcade, arcade.typing("the cat"), "finished", "{", "["), "damaged",
                    replaced(arcade, bomb(arcade), "abandoned", "\"score\":", "\"score\":9"), "for result.score",
                    replaced(arcade, trivia(arcade), "bet-settled", "\"balance\":", "\"balance\":9"), "for balance",
                    deleted(arcade, arcade.typing("the cat"), "sequence = 3"), "Event 3 is missing",
                    deleted(arcade, arcade.typing("the cat"), "sequence > 3"), "last events are missing",
                    deleted(arcade, arcade.typing("the cat"), "sequence >= 0"), "All its events are missing");

            Outcome outcome = verify(arcade);
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.out().lines()).hasSize(faults.size() + 1);
            faults.forEach((game, fault) -> assertThat(outcome.out()).containsPattern(game + ": .*" + fault));
        }
    }

    @Test
    void aGameUnderUnknownRulesIsNeitherPlayedNorReplayedNorVerified() {
        try (var arcade = new Arcade("SQLite")) {
            String typing = replaced(arcade, arcade.typing("th"), "started", "\"rules\":2", "\"rules\":9");
            String bomb = replaced(arcade, bomb(arcade), "started", "\"rules\":2", "\"rules\":9");
            String trivia = replaced(arcade, trivia(arcade), "started", "\"rules\":2", "\"rules\":9");
            Map<String, Consumer<List<LoggedEvent>>> replays =
                    Map.of(typing, GameRecord::of, bomb, BombRound::of, trivia, Scene::allOf);
            var restarted = AggregateCatalogue.commands(arcade.store.events(), false, Arcade.RESOURCES);
            Outcome outcome = verify(arcade);

            assertThat(outcome.status()).isEqualTo(1);
            replays.forEach((game, replay) -> {
                String unknown = "does not know version 9 of the %s rules"
                        .formatted(GameKind.of(game).orElseThrow().label());
                assertThat(outcome.out()).containsPattern(game + ": .*" + unknown);
                assertThatThrownBy(() -> replay.accept(arcade.store.log().stream(game)))
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining(unknown);
                assertThatThrownBy(() -> restarted.send(new AbandonGame(game, Arcade.ANN)))
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining(unknown);
            });
        }
    }
}
