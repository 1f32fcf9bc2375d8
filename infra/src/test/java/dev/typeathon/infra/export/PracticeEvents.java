package dev.typeathon.infra.export;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import java.util.Map;

/** Makes every event of drills and of the ladder happen. */
final class PracticeEvents {
    private PracticeEvents() {}

    static void happen(Api player) {
        player.post("/api/typing-games", Map.of("mode", "drill", "keys", "qz")).expect(201);
        JsonNode lesson = player.post("/api/ladder/lessons", Map.of()).expect(201);
        String game = lesson.get("id").asText();
        var typist = new ApiTypist(player, 900);
        typist.send(game, 0, typist.keys(lesson.get("text").asText(), 0));
        player.post("/api/ladder/outcomes", Map.of("game", game)).expect(200);
    }
}
