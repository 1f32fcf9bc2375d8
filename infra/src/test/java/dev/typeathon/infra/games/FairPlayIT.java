package dev.typeathon.infra.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.ApiTypist.Played;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class FairPlayIT {

    private static final Server SERVER = Server.shared();
    private static final Api ORGANISER = SERVER.newOrganiser("olga");

    /** Types 25 words at exactly 150 WPM. */
    private static Played playEvenly(Api player) {
        JsonNode game = player.post("/api/typing-games", Map.of("mode", "words", "words", 25))
                .expect(201);
        String id = game.get("id").asText();
        String text = game.get("text").asText();
        List<Key> keys = IntStream.range(0, text.length())
                .mapToObj(at -> new Key(at * 80L, text.substring(at, at + 1)))
                .toList();
        return new Played(id, text, new ApiTypist(player).send(id, 0, keys));
    }

    private static Api.Reply decide(Api who, Played game, String decision, String reason) {
        return who.post("/api/games/" + game.id() + "/review", Map.of("decision", decision, "reason", reason));
    }

    private static void averages(Api player, double wpm) {
        Api.eventually()
                .untilAsserted(() -> assertThat(player.get("/api/players/" + player.name())
                                .expect(200)
                                .at("/allTime/wpm")
                                .asDouble())
                        .isEqualTo(wpm));
    }

    private static List<String> queue() {
        return ORGANISER.get("/api/reviews?limit=1000").expect(200).findValuesAsText("game");
    }

    @Test
    void aScriptIsFlaggedAndCountsOnlyOnceAnOrganiserAcceptsIt() {
        Api script = SERVER.newPlayer("script");
        Played game = playEvenly(script);

        assertThat(game.receipt().get("review").asText()).isEqualTo("pending");
        assertThat(game.receipt().get("ranked").asBoolean(true)).isFalse();
        Api.eventually().until(() -> queue().contains(game.id()));
        averages(script, 0);
        assertThat(script.get("/api/games/" + game.id() + "/review").text()).contains("too-even");
        assertThat(SERVER.api().get("/api/games/" + game.id() + "/review").text())
                .doesNotContain("too-even");
        decide(script, game, "accept", "Trust me.").problem(403);

        try (var browser = new Chromium(SERVER).logIn(ORGANISER)) {
            browser.open("/admin/fair-play");
            browser.sees(script.name());
            browser.isAccessible();
            browser.screenshots("review-queue");
            browser.link("Review the game of " + script.name()).click();
            browser.sees("too even for a hand");
            browser.isAccessible();
            browser.screenshots("review");
            browser.field("Reason").fill("A <b>metronome</b>, but I watched.");
            browser.button("Accept").click();
            browser.sees("A <b>metronome</b>, but I watched.");
        }

        averages(script, game.wpm());
        Api.eventually().until(() -> !queue().contains(game.id()));
        assertThat(script.get("/api/games/" + game.id()).json().get("ranked").asBoolean())
                .isTrue();
    }

    @Test
    void anyGameCanBeVoidedAndRestored() {
        Api ann = SERVER.newPlayer("ann");
        Played game = new ApiTypist(ann).play();
        averages(ann, game.wpm());
        assertThat(decide(ORGANISER, game, "void", " ").problem(422)).contains("reason");
        decide(ORGANISER, game, "restore", "It was never voided.").problem(409);

        decide(ORGANISER, game, "void", "Someone else typed.").expect(200);
        averages(ann, 0);
        assertThat(ann.get("/api/games/" + game.id()).json().get("review").asText())
                .isEqualTo("voided");

        JsonNode dossier = decide(SERVER.operator(), game, "restore", "It was her after all.")
                .expect(200);
        averages(ann, game.wpm());
        assertThat(dossier.findValuesAsText("author")).containsExactly(ORGANISER.name(), "the operator");
    }
}
