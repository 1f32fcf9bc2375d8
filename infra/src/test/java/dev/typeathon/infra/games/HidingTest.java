package dev.typeathon.infra.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Actor;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.HideCopies;
import dev.typeathon.command.typing.HidingPractice;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.infra.store.SqlTypingIndex;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HidingTest {
    private static final Actor BO = Actor.of("p-bo");

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void hidingReachesRepeatsOfRepeatsButNotAnotherPlayersOriginal(String engine) {
        try (var arcade = new Arcade(engine)) {
            String original = arcade.typing("the cat");
            String pastedAgain = arcade.typing("the");
            String bos = repeat(arcade, BO, original);
            String back = repeat(arcade, Arcade.ANN, bos);
            String again = repeat(arcade, Actor.of("g-1"), back);
            List<String> games = List.of(original, pastedAgain, bos, back, again);
            var index = new SqlTypingIndex(arcade.store);
            var copies = new HideCopies(arcade.commands, arcade.store.log(), index);
            var hiding = new HidingPractice(arcade.commands, arcade.store.log(), index, copies);

            hiding.hide(BO, bos);
            assertThat(hiddenAmong(arcade, games)).containsExactly(bos, back, again);

            hiding.hide(Arcade.ANN, back);
            assertThat(hiddenAmong(arcade, games)).containsExactlyElementsOf(games);
        }
    }

    private static Stream<String> hiddenAmong(Arcade arcade, List<String> games) {
        return games.stream().filter(game -> GameHidden.isPrivate(game, arcade.store.log()));
    }

    private static String repeat(Arcade arcade, Actor player, String game) {
        var earlier = (Started) arcade.store.log().firstOf(game).orElseThrow().event();
        StartTyping start = StartTyping.alone(player.id(), Exercise.repeating(game, earlier));
        arcade.commands.send(start);
        return start.stream();
    }
}
