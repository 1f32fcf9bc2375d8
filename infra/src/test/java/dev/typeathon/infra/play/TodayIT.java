package dev.typeathon.infra.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.LocalDays;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TodayIT {
    private final Server server = Server.shared();

    /** A test that ran across midnight would meet two texts. */
    @BeforeEach
    void waitOutMidnight() {
        Awaitility.await()
                .atMost(Duration.ofMinutes(4))
                .until(() -> LocalDays.dayOf(Instant.now())
                        .equals(LocalDays.dayOf(Instant.now().plusSeconds(180))));
    }

    @Test
    void allGetOneTextAndOnlyTheFirstAttemptHasAPlace() {
        Api ada = server.newPlayer("ada");
        Api bob = server.newPlayer("bob");
        String first = attempt(ada);
        String left = attempt(bob);
        assertThat(attempt(ada)).isEqualTo(first);
        assertThat(textOf(bob, left)).isEqualTo(textOf(ada, first));
        server.api().post("/api/today/attempts", Map.of()).problem(401);

        double wpm = skim(ada, first, 60).at("/result/wpm").asDouble();
        assertThat(skim(ada, attempt(ada), 100).get("ranked").asBoolean()).isFalse();
        bob.post("/api/games/" + left + "/abandon", Map.of());
        skim(bob, attempt(bob), 100);

        assertThat(bob.get("/api/today").expect(200).at("/streak/days").asInt()).isEqualTo(1);
        Api.eventually()
                .untilAsserted(() -> assertThat(ownRow(ada).path("score").asDouble())
                        .isPositive()
                        .isEqualTo(wpm));
        assertThat(ownRow(bob).has("rank")).isFalse();
        assertThat(bob.get("/api/games/" + first + "/record").problem(403)).contains("tomorrow");
        assertThat(ada.post("/api/typing-games", Map.of("repeat", first)).problem(403))
                .contains("tomorrow");
        ada.get("/api/games/" + first + "/record").expect(200);

        server.operator()
                .post("/api/games/" + first + "/review", Map.of("decision", "void", "reason", "Not her own hands."))
                .expect(200);
        Api.eventually().until(() -> !ownRow(ada).has("rank"));
    }

    @Test
    void aReloadGoesOnWithTheAttemptThatCounts() {
        Api ada = server.newPlayer("ada");
        try (var browser = new Chromium(server).logIn(ada)) {
            browser.open("/");
            browser.link("Today").click();
            browser.sees("Finish it to start a streak.");
            browser.screenshots("today-before");
            browser.button("Start").dblclick();
            var typist = new PageTypist(browser).ready();
            String game = typist.gameId();
            List<String> words = List.of(textOf(ada, game).split(" "));
            typist.type(words.get(0) + " ");
            Api.eventually()
                    .until(() ->
                            ada.get("/api/games/" + game).json().get("next").asInt()
                                    > words.get(0).length());

            browser.page().reload();
            browser.page()
                    .locator("[data-game='%s'] .word".formatted(game))
                    .first()
                    .waitFor();
            typist.type("# ".repeat(words.size() - 1)).scored();
            browser.sees("Your streak: 1 day.");
            browser.sees("so far. There is a new text tomorrow.");
            browser.screenshots("today-after");
            browser.isAccessible();

            browser.button("Type it again, as practice").click();
            Api.eventually().until(() -> !game.equals(typist.ready().gameId()));
            browser.link("Today's board").click();
            browser.sees("first attempt at today's text");
            browser.screenshots("today-board");
        }
    }

    private static String attempt(Api player) {
        return player.post("/api/today/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
    }

    private static String textOf(Api player, String game) {
        return player.get("/api/games/" + game).expect(200).get("text").asText();
    }

    /** Types the first word, and hurries past the others. */
    private static JsonNode skim(Api player, String game, int wpm) {
        String[] words = textOf(player, game).split(" ", -1);
        var typist = new ApiTypist(player, wpm * 10);
        return typist.send(game, 0, typist.keys(words[0] + " " + "# ".repeat(words.length - 1), 0));
    }

    private static JsonNode ownRow(Api player) {
        return player.get("/api/leaderboards/today").expect(200).path("own");
    }
}
