package dev.typeathon.infra.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TriviaApiIT {
    private static final String SECRETS = """
            question,answer
            First?,secret-one
            Second?,secret-two
            Third?,secret-three
            """;

    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("Ada");

    @Test
    void noRouteGivesAnAnswerBeforeItIsJudged() {
        String pack = Packs.publish(server, SECRETS);
        JsonNode table = deal(Map.of("pack", pack, "players", 2));
        String game = "/api/games/" + table.get("id").asText();
        table = move(table, "'move':'buzz','seat':1").expect(200);
        table = move(table, "'move':'bet','amount':10").expect(200);
        table = move(table, "'move':'answer','text':'no idea'").expect(200);

        assertThat(table.at("/last/right").asBoolean(true)).isFalse();
        assertThat(table.toString()).doesNotContain("secret");
        assertThat(ada.get(game).expect(200).get("table")).isEqualTo(table);
        assertThat(ada.get(game + "/events").problem(403)).contains("still running");
        assertThat(ada.get(game + "/record").text()).doesNotContain("secret");
        assertThat(server.operator().get(game + "/events").text())
                .contains("trivia.answered")
                .doesNotContain("secret");

        assertThat(server.operator()
                        .get("/api/export/events.jsonl?player=" + ada.name())
                        .text())
                .contains("trivia.started")
                .doesNotContain("secret");

        table = move(table, "'move':'pass'").expect(200);
        String shown = table.at("/last/answer").asText();
        table = move(table, "'move':'next'").expect(200);
        move(table, "'move':'stop'").expect(200);

        assertThat(shown).startsWith("secret");
        assertThat(ada.get(game + "/events").text().replace(shown, "shown"))
                .contains("shown")
                .doesNotContain("secret");
        assertThat(ada.get(game).expect(200).at("/result/winner").asInt(-1)).isZero();
    }

    @Test
    @Tag("slow")
    void ofManyBuzzesAtOnceOneWinsAndAllAreToldWho() {
        JsonNode table = deal(Map.of("players", 2));
        ExecutorService hands = Executors.newFixedThreadPool(6);

        List<CompletableFuture<JsonNode>> replies = IntStream.range(0, 6)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> move(table, "'move':'buzz','seat':" + n % 2).expect(200), hands))
                .toList();
        hands.shutdown();

        assertThat(replies.stream().map(CompletableFuture::join).distinct())
                .singleElement()
                .satisfies(after -> assertThat(after.get("turn").asInt()).isEqualTo(1));
    }

    @Test
    @Tag("slow")
    void badRequestsAreToldWhyAndChangeNothing() {
        JsonNode table = deal(Map.of());
        String id = table.get("id").asText();

        assertThat(ada.post("/api/trivia-games", Map.of("pack", "nowhere")).problem(404))
                .contains("nowhere");
        assertThat(ada.post("/api/trivia-games", Map.of("players", 3)).problem(422))
                .contains("1 or 2");
        assertThat(ada.post("/api/trivia-games", Map.of("questions", 41)).problem(422))
                .contains("1 to 40");
        assertThat(move(table, "'move':'dance'").problem(422)).contains("buzz, bet");
        assertThat(move(table, "'move':'bet'").problem(422)).contains("amount");
        assertThat(move(table, "'move':'bet','amount':1.5").problem(422)).contains("whole number");
        assertThat(move(table, "'move':'bet','amount':1e30").problem(422)).contains("whole number");
        assertThat(move(table, "'move':'next'").problem(409)).contains("waiting for a bet");
        server.newPlayer("Bo")
                .post("/api/trivia-games/" + id + "/moves", Map.of("turn", 0, "move", "stop"))
                .problem(403);
        assertThat(ada.get("/api/games/" + id).expect(200).get("table")).isEqualTo(table);
    }

    @Test
    @Tag("slow")
    void replacingAPackChangesOnlyTheGamesThatAreDealtAfterwards() {
        String pack = Packs.publish(server, Packs.TYPED);
        JsonNode before = deal(Map.of("pack", pack));

        Packs.replace(server, pack, Packs.TYPED.replace("Lima", "Quito"));

        assertThat(answerShownAfterATry(before)).isEqualTo("Lima");
        assertThat(answerShownAfterATry(deal(Map.of("pack", pack)))).isEqualTo("Quito");
    }

    private String answerShownAfterATry(JsonNode table) {
        JsonNode locked = move(table, "'move':'bet','amount':1").expect(200);
        return move(locked, "'move':'answer','text':'no idea'")
                .expect(200)
                .at("/last/answer")
                .asText();
    }

    private JsonNode deal(Map<String, Object> choices) {
        return ada.post("/api/trivia-games", choices).expect(201);
    }

    /** Answers a table with a move, whose fields are written with single quotes. */
    private Api.Reply move(JsonNode table, String fields) {
        String body =
                "{'turn':%d,%s}".formatted(table.get("turn").asInt(), fields).replace('\'', '"');
        return ada.post("/api/trivia-games/" + table.get("id").asText() + "/moves", body);
    }
}
