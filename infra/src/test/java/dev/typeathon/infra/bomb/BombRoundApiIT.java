package dev.typeathon.infra.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.bots.Defuser;
import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BombRoundApiIT {
    private final Server server = Server.shared();
    private final Api host = server.newOrganiser("olga");
    private final Api ada = server.newPlayer("ada");
    private final Api bo = server.newPlayer("bo");

    @Test
    void aRoundThatCannotBePlayedIsRefused() {
        String name = Api.unique("Raid");

        assertThat(host.post("/api/contests", Map.of("name", name, "game", "bomb", "pack", "no-such"))
                        .problem(404))
                .contains("no-such");
        assertThat(host.post(
                                "/api/contests",
                                Map.of(
                                        "name",
                                        name,
                                        "game",
                                        "bomb",
                                        "closes",
                                        Instant.now().plusSeconds(600)))
                        .problem(422))
                .contains("played live");
        assertThat(host.post("/api/contests", Map.of("name", " ", "game", "bomb"))
                        .problem(422))
                .contains("needs a name");
        assertThat(host.get("/api/contests").text()).doesNotContain(name);
    }

    @Test
    void codesComeAtTheSignalAndAStopRanksThoseWhoStand() throws Exception {
        String code = host.post("/api/contests", Map.of("name", "Raid", "game", "bomb"))
                .expect(201)
                .get("code")
                .asText();
        String contest = "/api/contests/" + code;
        ada.post(contest + "/join", Map.of()).expect(204);
        bo.post(contest + "/join", Map.of()).expect(204);
        ada.post(contest + "/attempts", Map.of()).problem(409);
        host.post(contest + "/start", Map.of()).expect(204);
        var bot = new FutureTask<>(() -> {
            try (var connection = HttpConnection.withToken(server.url(), bo.token())) {
                return new Defuser(connection, new Fingers(70, new Random(1))).play(code);
            }
        });
        new Thread(bot).start();
        String id = ada.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        String game = "/api/games/" + id;

        JsonNode seen = Api.eventually().until(() -> codesOnlyFromTheSignal(game), reply -> reply.has("codes"));
        String first = seen.at("/codes/0").asText();
        List<Key> keys = IntStream.range(0, first.length())
                .mapToObj(at -> new Key(200L * at, first.substring(at, at + 1)))
                .toList();
        assertThat(ada.post(game + "/input", Map.of("from", 0, "keys", List.of(List.of(0, "pause"))))
                        .problem(422))
                .contains("cannot be paused");
        assertThat(ada.post("/api/bomb-games/" + id + "/saves", Map.of("name", "one", "from", 0))
                        .problem(409))
                .contains("cannot be saved");
        assertThat(ada.post(game + "/input", Map.of("from", 0, "keys", keys))
                        .expect(200)
                        .get("score")
                        .asInt())
                .isEqualTo(3);

        assertThat(bo.get(game).expect(200).has("codes")).isFalse();
        Stream.of(game + "/record", game + "/events", contest + "/cities/rounds/1")
                .forEach(route -> {
                    bo.get(route).problem(403);
                    ada.get(route).problem(403);
                });
        Api.eventually()
                .until(() -> server.api()
                                .get(contest + "/cities")
                                .json()
                                .at("/cities/0/defused")
                                .asInt()
                        > 2);
        assertThat(ada.get(contest + "/cities/near").expect(200).get("place").asInt())
                .isEqualTo(2);
        host.post(contest + "/stop", Map.of()).expect(204);
        assertThat(bot.get().get("status").asText()).isEqualTo("finished");
        Api.eventually()
                .until(() -> host.get(contest).json().get("phase").asText().equals("finished"));

        JsonNode rows = server.api().get(contest + "/standings").expect(200).get("rows");
        assertThat(rows.valueStream().map(row -> row.get("name").asText())).containsExactly(bo.name(), ada.name());
        assertThat(rows.at("/1/score").asInt()).isEqualTo(3);
        List<String> csv = host.get(contest + "/standings.csv").text().lines().toList();
        assertThat(csv.get(0)).endsWith(",replay,score");
        assertThat(csv.get(2)).isEqualTo("2,%s,,,,,1,0,%s/games/%s,3".formatted(ada.name(), server.url(), id));
        assertThat(bo.get("/api/games/" + rows.at("/0/game").asText() + "/record")
                        .expect(200)
                        .get("deck"))
                .isEqualTo(bo.get(game + "/record").expect(200).get("deck"));
        assertThat(bo.get(contest + "/cities/rounds/1").expect(200).at("/cities/1/defusals"))
                .hasSize(1);
        bo.get(contest + "/cities/rounds/2").problem(404);
        bo.get(contest + "/rounds/1").problem(404);
        assertThat(bo.get("/api/games/" + rows.at("/0/game").asText())
                        .expect(200)
                        .get("ranked")
                        .asBoolean())
                .isTrue();
        assertThat(host.get("/api/export/games.csv?player=" + bo.name()).text()).contains(code + ",1", "round-stopped");
        Api.eventually()
                .until(() -> bo.get("/api/players/" + bo.name() + "/games")
                        .text()
                        .contains(rows.at("/0/game").asText()));
    }

    /** A receipt has codes too. So if a batch is taken, the signal must have been given by the time of the next look. */
    private JsonNode codesOnlyFromTheSignal(String game) {
        int batch =
                ada.post(game + "/input", Map.of("from", 0, "keys", List.of())).status();
        JsonNode reply = ada.get(game).expect(200);
        if (reply.has("codesIn")) {
            assertThat(batch).isEqualTo(409);
            assertThat(reply.has("codes") || reply.has("record")).isFalse();
        } else {
            assertThat(reply.get("clock").asLong()).isNotNegative();
        }
        return reply;
    }
}
