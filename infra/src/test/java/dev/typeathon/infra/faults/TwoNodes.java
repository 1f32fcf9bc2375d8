package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The ways in which two nodes act as one. Each check does something at one node, and looks for it at the other. */
record TwoNodes(Server first, Server second) {
    private static final int BATCH = 4;

    /** A proxy may take the link that one node printed to the other. */
    void printTheSameLinkForTheFirstOrganiser() {
        assertThat(setupCodeOf(second)).isEqualTo(setupCodeOf(first));
    }

    void takeOneGamesBatchesInTurn() {
        List<Api> ada = atBoth(first.newPlayer("ada"));
        JsonNode game =
                ada.get(0).post("/api/typing-games", ApiTypist.TEN_WORDS).expect(201);
        String id = game.get("id").asText();
        List<Key> keys = new ApiTypist(ada.get(0)).keys(game.get("text").asText(), 0);

        for (int from = 0; from < keys.size(); from += BATCH) {
            int to = Math.min(from + BATCH, keys.size());
            JsonNode receipt = new ApiTypist(ada.get(from / BATCH % 2)).send(id, from, keys.subList(from, to));
            assertThat(receipt.get("next").asInt()).isEqualTo(to);
        }

        for (Api node : ada) {
            JsonNode result = node.get("/api/games/" + id).expect(200).get("result");
            assertThat(result.get("rightWords").asInt()).isEqualTo(10);
            assertThat(result.get("mistakes").asInt()).isZero();
        }
    }

    void showLiveBoards() {
        List<Api> bo = atBoth(first.newPlayer("bo"));
        bo.forEach(node -> awaitGamesOnBoard(node, 0));

        playOneThatCounts(bo.get(1));

        bo.forEach(node -> awaitGamesOnBoard(node, 1));
    }

    void showALiveRace() {
        List<Api> cy = atBoth(first.newPlayer("cy"));
        // A round lasts a second for each character, and this one must outlast any stall.
        Map<String, Object> order = Map.of("name", "Cup", "mode", "custom", "text", "quince " + "medlar".repeat(90));
        String contest = "/api/contests/"
                + first.operator()
                        .post("/api/contests", order)
                        .expect(201)
                        .get("code")
                        .asText();
        cy.get(1).post(contest + "/join", Map.of()).expect(204);
        second.operator().post(contest + "/start", Map.of()).expect(204);
        String game = cy.get(0)
                .post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        Api.eventually().until(() -> cy.get(1).get(contest).json().path("clock").asLong(-1) >= 0);
        List<Key> keys = new ApiTypist(cy.get(0)).keys("quince", 100);

        for (int turn = 0; turn < 2; turn++) {
            int typed = 3 * (turn + 1);
            new ApiTypist(cy.get(turn)).send(game, typed - 3, keys.subList(typed - 3, typed));
            cy.forEach(node -> Api.eventually()
                    .untilAsserted(() -> assertThat(node.get(contest + "/screen")
                                    .expect(200)
                                    .at("/race/lanes/0/keys")
                                    .asInt())
                            .isEqualTo(typed)));
        }
        new ApiTypist(cy.get(0)).send(game, keys.size(), new ApiTypist(cy.get(0)).keys(" x ", 1_000));

        for (String decision : List.of("void", "restore")) {
            first.operator()
                    .post("/api/games/" + game + "/review", Map.of("decision", decision, "reason", "A trial."))
                    .expect(200);
            cy.forEach(node -> Api.eventually().untilAsserted(() -> {
                JsonNode screen = node.get(contest + "/screen").expect(200);
                assertThat(screen.get("phase").asText()).isEqualTo("finished");
                assertThat(screen.get("leaders")).hasSize(decision.equals("void") ? 0 : 1);
            }));
        }
    }

    void shareBombSaves() {
        List<Api> di = atBoth(first.newPlayer("di"));
        di.get(1).post("/api/bomb-games", Map.of("load", "lunch")).expect(404);
        JsonNode game = di.get(0).post("/api/bomb-games", Map.of()).expect(201);
        String id = game.get("id").asText();
        new ApiTypist(di.get(1)).send(id, 0, List.of(new Key(100, "pause")));

        di.get(0)
                .post("/api/bomb-games/" + id + "/saves", Map.of("name", "lunch", "from", 1))
                .expect(201);

        JsonNode loaded =
                di.get(1).post("/api/bomb-games", Map.of("load", "lunch")).expect(201);
        assertThat(loaded.get("codes")).isEqualTo(game.get("codes"));
    }

    void sharePacks() {
        List<String> words =
                IntStream.range(0, 26).mapToObj(at -> "zz" + (char) ('a' + at)).toList();
        Map<String, Object> order = Map.of("mode", "words", "words", 10, "pack", "snores");
        Api eve = second.newPlayer("eve");
        eve.post("/api/typing-games", order).expect(404);

        first.operator()
                .post("/api/packs?kind=words&name=snores", String.join("\n", words))
                .expect(201);

        String text =
                eve.post("/api/typing-games", order).expect(201).get("text").asText();
        assertThat(text.split(" ")).isSubsetOf(words);
    }

    /** A stall can get a game flagged, and so keep it off the board. */
    static void playOneThatCounts(Api player) {
        Api.eventually()
                .until(() ->
                        new ApiTypist(player).play().receipt().get("ranked").asBoolean());
    }

    static void awaitGamesOnBoard(Api player, int games) {
        Api.eventually()
                .untilAsserted(() -> assertThat(player.get("/api/leaderboards/typing")
                                .expect(200)
                                .at("/own/games")
                                .asInt(-1))
                        .isEqualTo(games));
    }

    private static String setupCodeOf(Server node) {
        return Api.eventually()
                .until(() -> Pattern.compile("/setup/(\\S+)\\n").matcher(node.log()), Matcher::find)
                .group(1);
    }

    private List<Api> atBoth(Api player) {
        return List.of(player.at(first.url()), player.at(second.url()));
    }
}
