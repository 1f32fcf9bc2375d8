package dev.typeathon.infra.games;

import static dev.typeathon.infra.harness.ApiTypist.TEN_WORDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.ApiTypist.Played;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TypingApiIT {

    private static final Server SERVER = Server.shared();
    private static final Api ANN = SERVER.newPlayer("ann");
    private static final Api BOB = SERVER.newPlayer("bob");

    private static JsonNode start(Map<String, ?> order) {
        return ANN.post("/api/typing-games", order).expect(201);
    }

    private static String startCustom(String text) {
        return "/api/games/"
                + start(Map.of("mode", "custom", "text", text)).get("id").asText();
    }

    /** JSON with apostrophes for quotation marks. */
    private static Api.Reply input(String game, String batch) {
        return ANN.post(game + "/input", batch.replace('\'', '"'));
    }

    @Test
    void theReceiptTheGameAndItsScoredRecordAgree() throws IOException {
        Played played = new ApiTypist(ANN).play(TEN_WORDS, text -> "#⌫" + text);
        String game = "/api/games/" + played.id();

        JsonNode shown = SERVER.api().get(game).expect(200);
        assertThat(shown.get("player").asText()).isEqualTo(ANN.name());
        assertThat(shown.get("status").asText()).isEqualTo("finished");
        assertThat(shown.get("ranked").asBoolean()).isTrue();
        assertThat(shown.at("/result/mistakes").asInt()).isEqualTo(1);
        assertThat(shown.get("result")).isEqualTo(played.receipt().get("result"));

        String scored = Program.runWithInput(BOB.get(game + "/record").text(), Program.command("score", "-"))
                .succeeded();
        assertThat(Api.JSON.readTree(scored).properties())
                .containsAll(shown.get("result").properties());

        List<String> events = BOB.get(game + "/events").text().lines().toList();
        assertThat(events.get(0)).contains("typeathon.typing.started.v1");
        assertThat(events)
                .filteredOn(line -> line.contains("key-pressed.v1"))
                .hasSize(played.text().length() + 2);
        assertThat(events.get(events.size() - 1)).contains("typeathon.typing.finished.v1");
    }

    @Test
    void everyModeStarts() {
        assertThat(start(Map.of("mode", "timed", "seconds", 15, "punctuation", true))
                        .get("text")
                        .asText())
                .contains(".");
        assertThat(start(Map.of("mode", "sudden-death")).get("seconds").asInt()).isEqualTo(30);
        assertThat(start(Map.of("mode", "words", "pack", "english-1k"))
                        .get("text")
                        .asText()
                        .split(" "))
                .hasSize(25);
        assertThat(start(Map.of("mode", "quote", "length", "short"))
                        .get("source")
                        .asText())
                .isNotBlank();
        assertThat(start(Map.of("mode", "custom", "text", "𝒜".repeat(10_000))).has("seconds"))
                .isFalse();
    }

    @Test
    void aCorrectionTextHoldsTheWordsThatWereMistyped() {
        Api cy = SERVER.newPlayer("cy");
        String mistyped =
                new ApiTypist(cy).play(TEN_WORDS, text -> "#⌫" + text).text().split(" ", 2)[0];

        Api.eventually().untilAsserted(() -> {
            JsonNode game =
                    cy.post("/api/typing-games", Map.of("mode", "correction")).expect(201);
            assertThat(game.get("notice").asText()).contains("too few");
            assertThat(game.get("text").asText().split(" ")).contains(mistyped);
        });
    }

    @Test
    void aRepeatHasTheSameTextAndIsPractice() {
        Played first = new ApiTypist(ANN).play();

        Played again = new ApiTypist(BOB).play(Map.of("repeat", first.id()), text -> text);

        assertThat(again.text()).isEqualTo(first.text());
        assertThat(again.receipt().get("ranked").asBoolean(true)).isFalse();
    }

    @Test
    void aSilentSecondHasNoAccuracy() {
        JsonNode receipt = new ApiTypist(ANN)
                .send(
                        start(Map.of("mode", "custom", "text", "go")).get("id").asText(),
                        0,
                        List.of(new Key(0, "g"), new Key(2_100, "o")));

        assertThat(receipt.at("/result/series/1/secondAccuracy").isNull()).isTrue();
    }

    @Test
    void aRunningGameShowsItsTextOnlyToItsPlayer() {
        String game = startCustom("the cat");
        input(game, "{'from':0,'keys':[[0,'t'],[90,'x']]}").expect(200);

        JsonNode own = ANN.get(game).expect(200);
        assertThat(own.get("text").asText()).isEqualTo("the cat");
        assertThat(own.get("keys")).hasToString("[[0,\"t\"],[90,\"x\"]]");
        assertThat(own.get("next").asInt()).isEqualTo(2);
        assertThat(own.get("clock").asLong()).isGreaterThanOrEqualTo(90);
        assertThat(BOB.get(game).text()).contains("running").doesNotContain("the cat");
        BOB.get(game + "/record").problem(403);
        BOB.post("/api/typing-games", Map.of("repeat", own.get("id").asText())).problem(403);
        ANN.get(game + "/events").problem(403);
        assertThat(SERVER.operator().get(game + "/events").text().lines()).hasSize(4);
    }

    @Test
    void aGameThatWasLeftTakesNoMoreKeys() {
        String game = startCustom("the cat");
        BOB.post(game + "/abandon", "").problem(403);
        ANN.post(game + "/abandon", "").expect(204);
        ANN.post(game + "/abandon", "").expect(204);

        assertThat(input(game, "{'from':0,'keys':[[0,'t']]}").expect(200))
                .hasToString("{\"next\":0,\"status\":\"abandoned\"}");
    }

    @Test
    void aBadBatchIsRefusedAndStoresNothing() {
        String game = startCustom("the cat");
        input(game, "{'from':0,'keys':[[0,'t'],[90,'h']]}").expect(200);
        String tooMany = String.join(",", Collections.nCopies(501, "[100,'x']"));

        assertThat(input(game, "{'from':2,'keys':[[").problem(400)).contains("JSON");
        assertThat(input(game, "{'keys':[]}").problem(400)).contains("from");
        assertThat(input(game, "{'from':2,'keys':[[null,'e']]}").problem(400)).contains("keys");
        assertThat(input(game, "{'from':2,'keys':[[100,'e'],[99,' ']]}").problem(422))
                .contains("backwards");
        assertThat(input(game, "{'from':2,'keys':[[100,'e'],[9000000,' ']]}").problem(422))
                .contains("ahead");
        assertThat(input(game, "{'from':2,'keys':[[100,'e']],'clock':9000000}").problem(422))
                .contains("ahead");
        assertThat(input(game, "{'from':2,'keys':[[100,'e'],[101,'Enter']]}").problem(422))
                .contains("not a key");
        assertThat(input(game, "{'from':2,'keys':[" + tooMany + "]}").problem(413))
                .contains("500");
        assertThat(input(game, "{'from':2,'keys':[]" + " ".repeat(66_000) + "}").problem(413))
                .contains("64 KB");
        assertThat(input(game, "{'from':3,'keys':[[100,'e']]}")
                        .expect(409)
                        .get("next")
                        .asInt())
                .isEqualTo(2);
        assertThat(input(game, "{'from':1,'keys':[[90,'x'],[100,'e']]}").problem(409))
                .contains("another tab");
        var batch = new KeyBatch(2, List.of(new Key(100, "e")), null);
        assertThat(BOB.post(game + "/input", batch).problem(403)).contains("another player");
        SERVER.api().post(game + "/input", batch).problem(401);
        ANN.post("/api/games/t-nothing/input", batch).problem(404);

        assertThat(input(game, "{'from':0,'keys':[[0,'t'],[90,'h']]}")
                        .expect(200)
                        .get("next")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aBadOrderIsRefused() {
        assertThat(ANN.post("/api/typing-games", Map.of("mode", "zen")).problem(422))
                .contains("timed, words");
        assertThat(ANN.post("/api/typing-games", Map.of()).problem(422)).contains("mode");
        assertThat(ANN.post("/api/typing-games", Map.of("mode", "timed", "seconds", 7))
                        .problem(422))
                .contains("seconds");
        assertThat(ANN.post("/api/typing-games", Map.of("mode", "words", "pack", "none"))
                        .problem(404))
                .contains("none");
        ANN.post("/api/typing-games", Map.of("repeat", "t-nothing")).problem(404);
    }

    @Test
    @Tag("slow")
    void aGameHoldsAtMostTwentyThousandKeys() {
        String game = startCustom("the cat");
        List<Key> keys = Collections.nCopies(KeyBatch.MOST_KEYS, new Key(0, "backspace"));
        for (int from = 0; from < KeyLedger.MOST_KEYS; from += keys.size()) {
            ANN.post(game + "/input", new KeyBatch(from, keys, null)).expect(200);
        }

        assertThat(input(game, "{'from':20000,'keys':[[0,'t']]}").problem(413)).contains("20,000");
    }
}
