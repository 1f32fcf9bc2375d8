package dev.typeathon.infra.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Drills and the ladder, through the API. The typists are very fast, since a game cannot outrun the server's clock. */
class PracticeApiIT {
    private static final String PANGRAM = "the quick brown fox jumps over the lazy dog ";

    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("ada");

    @Test
    void aTypistWhoIsSlowOnThreeKeysGetsADrillOfThoseAndSeesThemBeforeAndAfter() {
        assertThat(start(Map.of("mode", "drill")).get("notice").asText()).contains("too little");
        play(start(Map.of("mode", "custom", "text", PANGRAM.repeat(6))), "bkv");

        JsonNode drill = start(Map.of("mode", "drill"));
        String id = drill.get("id").asText();
        assertThat(drill.get("mode").asText()).isEqualTo("drill");
        assertThat(drill.get("keys").asText()).isEqualTo("bkv");
        ada.get("/api/games/" + id + "/drill").problem(409);
        assertThat(play(drill, "v").get("ranked").asBoolean()).isFalse();

        JsonNode keys = ada.get("/api/games/" + id + "/drill").expect(200).get("keys");
        assertThat(keys.valueStream()
                        .map(key -> "%s %s %s"
                                .formatted(key.get("key").asText(), key.at("/before/millis"), key.at("/after/millis"))))
                .containsExactly("b 30 10", "k 30 10", "v 30 30");
        server.newPlayer("bo").get("/api/games/" + id + "/drill").problem(403);
        assertThat(ada.get("/api/games/" + id + "/record").json().get("mode").asText())
                .isEqualTo("words");
        assertThat(start(Map.of("repeat", id)).get("keys").asText()).isEqualTo("bkv");
    }

    @Test
    void anAssignedDrillIsOnTheTeachersKeysOrOnEachPupilsWeakest() {
        Api teacher = server.newOrganiser("tess");
        JsonNode group =
                teacher.post("/api/classes", Map.of("name", Api.unique("B"))).expect(201);
        ada.post("/api/classes/join", Map.of("code", group.get("code").asText()))
                .expect(204);
        play(start(Map.of("mode", "custom", "text", PANGRAM.repeat(6))), "x");

        Map.of("", "x", "z", "z").forEach((keys, drilled) -> {
            JsonNode set = teacher.post(
                            "/api/classes/" + group.get("id").asText() + "/assignments",
                            Map.of("name", "Week", "mode", "drill", "keys", keys, "due", "2099-01-01T00:00:00Z"))
                    .expect(201);
            JsonNode attempt = ada.post("/api/assignments/" + set.get("id").asText() + "/attempts", Map.of())
                    .expect(201);
            JsonNode game =
                    ada.get("/api/games/" + attempt.get("game").asText()).expect(200);

            assertThat(game.get("text").asText().split(" ", -1)).allMatch(word -> word.contains(drilled));
        });
    }

    @Test
    void aPassedLessonAddsAKeyUnaskedAndErasureTakesTheLadder() {
        JsonNode lesson =
                ada.post("/api/ladder/lessons", Map.of("layout", "colemak")).expect(201);
        String id = lesson.get("id").asText();
        assertThat(lesson.get("text").asText()).matches("[arstdhneio ]+");
        play(lesson, "");

        Api.eventually()
                .until(() ->
                        ada.get("/api/ladder?layout=colemak").json().get("rung").asInt() == 1);
        assertThat(ada.post("/api/ladder/outcomes", Map.of("game", id))
                        .expect(200)
                        .at("/ladder/rung")
                        .asInt())
                .isOne();
        assertThat(ada.get("/api/ladder").expect(200).get("rung").asInt()).isZero();
        assertThat(ada.get("/api/ladder?layout=bepo").problem(422)).contains("qwerty, azerty");
        assertThat(climbs()).anyMatch(event -> event.contains(id));

        ada.send("DELETE", "/api/account", "application/json", new byte[0]).expect(204);
        Api.eventually().until(() -> climbs().stream().noneMatch(event -> event.contains(id)));
    }

    private List<String> climbs() {
        return server.operator()
                .get("/api/export/events.jsonl")
                .text()
                .lines()
                .filter(event -> event.contains("ladder-climbed"))
                .toList();
    }

    private JsonNode start(Map<String, ?> order) {
        return ada.post("/api/typing-games", order).expect(201);
    }

    private JsonNode play(JsonNode game, String slowKeys) {
        var keys = new ArrayList<Key>();
        long millis = 0;
        for (char key : game.get("text").asText().toCharArray()) {
            millis += keys.isEmpty() ? 0 : slowKeys.indexOf(key) < 0 ? 10 : 30;
            keys.add(new Key(millis, String.valueOf(key)));
        }
        return new ApiTypist(ada).send(game.get("id").asText(), 0, keys);
    }
}
