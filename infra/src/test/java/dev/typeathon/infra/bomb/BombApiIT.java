package dev.typeathon.infra.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class BombApiIT {
    private final Server server = Server.shared();

    @Test
    void aScriptPlaysSavesAndLoadsAndOnlyItsFirstGameIsRanked() {
        Api ada = server.newPlayer("Ada");
        JsonNode game = ada.post("/api/bomb-games", "").expect(201);
        String id = game.get("id").asText();
        String saves = "/api/bomb-games/" + id + "/saves";
        assertThat(game.get("codes")).hasSize(21);

        send(ada, id, 0, typed("é" + game.at("/codes/0").asText(), 100), 0).expect(200);
        assertThat(ada.post(saves, Map.of("name", "one", "from", 4)).problem(409))
                .contains("Pause");
        send(ada, id, 4, List.of(List.of(500, "pause")), 0).expect(200);
        assertThat(ada.post(saves, Map.of("name", "one", "from", 6)).problem(409))
                .contains("Only 5 of 6");
        assertThat(ada.post(saves, Map.of("name", " ", "from", 5)).problem(422)).contains("needs a name");
        ada.post(saves, Map.of("name", "one", "from", 5)).expect(201);
        ada.post(saves, Map.of("name", "one", "from", 5)).expect(201);

        Api bob = server.newPlayer("Bob");
        bob.post(saves, Map.of("name", "one", "from", 5)).expect(403);
        assertThat(bob.post("/api/bomb-games", Map.of("load", "one")).problem(404))
                .isEqualTo("No such file");

        JsonNode loaded = ada.post("/api/bomb-games", Map.of("load", "ONE")).expect(201);
        String second = loaded.get("id").asText();
        assertThat(loaded.at("/codes/0")).isEqualTo(game.at("/codes/1"));
        send(ada, second, 0, typed(loaded.at("/codes/0").asText(), 100), 0).expect(200);
        send(ada, id, 5, List.of(List.of(500, "resume")), 0).expect(200);

        assertThat(lose(ada, second, 3).at("/result/score").asInt()).isEqualTo(5);
        assertThat(lose(ada, id, 6).at("/result/score").asInt()).isEqualTo(2);
        assertThat(ada.get("/api/games/" + second).expect(200).get("ranked").asBoolean())
                .isFalse();
        theBoardProfileAndReplayShowTwoPoints(ada, id);
    }

    @Test
    void aPackThatLacksALengthIsRefusedAndAWholeOneCanBeChosenInTheMenu() {
        String pack = Api.unique("greek");
        String upload = "/api/packs?kind=codes&name=" + pack;
        String codes = IntStream.rangeClosed(3, 10).mapToObj("λ"::repeat).collect(Collectors.joining("\n", "\n", "\n"));

        assertThat(server.operator()
                        .post(upload, codes.replace("\nλλλλλλλ\n", "\n"))
                        .problem(422))
                .contains("7 letters");
        server.operator().post(upload, codes).expect(201);
        try (var browser = new Chromium(server)) {
            var bomb = new BombPage(browser);
            Locator packs = browser.open("/bomb").locator(".bomb-pack select");
            packs.focus();
            packs.selectOption(pack);
            bomb.answer("MENU", "1");
            assertThat(bomb.code().textContent()).isEqualTo("λλλ");
        }
    }

    private void theBoardProfileAndReplayShowTwoPoints(Api player, String game) {
        Api.eventually().untilAsserted(() -> {
            JsonNode board =
                    player.get("/api/leaderboards/bomb?search=" + player.name()).expect(200);
            assertThat(board.at("/rows/0/score").asInt()).isEqualTo(2);
            assertThat(player.get("/api/players/" + player.name()).expect(200).get("bomb"))
                    .hasToString("{\"best\":2,\"games\":1}");
        });
        try (var browser = new Chromium(server)) {
            browser.open("/players/" + player.name());
            browser.link("Watch the best game").waitFor();
            browser.screenshots("bomb-profile");
            Page page = browser.open("/games/" + game);
            browser.button("4×").click();
            browser.sees("GAME OVER");
            assertThat(page.locator(".bomb-grid").textContent()).containsPattern("SCORE +2 ");
            browser.button("One key back").click();
            assertThat(page.locator(".ink-code").textContent()).hasSize(1);
            browser.screenshots("bomb-replay");
            browser.isAccessible();
        }
    }

    /** The server refuses the clock until the bomb can have landed by its own count. */
    private static JsonNode lose(Api player, String game, int from) {
        return Api.eventually()
                .until(() -> send(player, game, from, List.of(), 7_400), reply -> reply.status() != 422)
                .expect(200);
    }

    private static Api.Reply send(Api player, String game, int from, List<?> keys, long clock) {
        return player.post("/api/games/" + game + "/input", Map.of("from", from, "keys", keys, "clock", clock));
    }

    private static List<?> typed(String text, int gap) {
        return IntStream.range(0, text.length())
                .mapToObj(at -> List.of((at + 1) * gap, text.substring(at, at + 1)))
                .toList();
    }
}
