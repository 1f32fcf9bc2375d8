package dev.typeathon.infra.contests;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.infra.harness.Api;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** A quiz for the room on a real server, whose answers the tests know. */
public final class QuizRoom {

    /** Every answer is Lima. */
    public static final String TYPED = """
            question,answer
            Which city is the capital of Peru?,Lima
            Which city did Pizarro found in 1535?,Lima
            """;

    /** Every answer is Jupiter. */
    public static final String CLICKED = """
            question,answer,wrong 1,wrong 2
            Which planet is the largest?,Jupiter,Mars,Venus
            Which planet has the Great Red Spot?,Jupiter,Mars,Venus
            """;

    private final Api host;
    private final String route;

    public QuizRoom(Api host, String questions, int seconds) {
        this.host = host;
        String pack = publish(host, questions);
        var order = Map.of("name", "Quiz night", "game", "trivia", "pack", pack, "seconds", seconds);
        route = "/api/contests/"
                + host.post("/api/contests", order).expect(201).get("code").asText();
    }

    /** Returns the name of a new pack with these questions. */
    public static String publish(Api host, String questions) {
        String pack = Api.unique("room");
        host.send(
                        "POST",
                        "/api/packs?kind=questions&name=" + pack,
                        "text/csv",
                        questions.getBytes(StandardCharsets.UTF_8))
                .expect(201);
        return pack;
    }

    /** That of the contest. */
    public String route() {
        return route;
    }

    public String stream() {
        return ContestIds.ofCode(route.substring(route.lastIndexOf('/') + 1));
    }

    public Api join(Api player) {
        player.post(route + "/join", Map.of()).expect(204);
        return player;
    }

    public void start() {
        host.post(route + "/start", Map.of()).expect(204);
    }

    public JsonNode seenBy(Api caller) {
        return caller.get(route + "/trivia").expect(200);
    }

    public JsonNode awaitPhase(String phase) {
        return Api.eventually()
                .until(() -> seenBy(host), scene -> scene.get("phase").asText().equals(phase));
    }

    public Api.Reply bet(Api player, int number, long amount) {
        return player.post(route + "/trivia/bets", Map.of("number", number, "amount", amount));
    }

    public Api.Reply answer(Api player, int number, String text) {
        return player.post(route + "/trivia/answers", Map.of("number", number, "text", text));
    }

    public Api.Reply accept(int number, String text) {
        return host.post(route + "/trivia/accept", Map.of("number", number, "text", text));
    }

    public Api.Reply next(int number) {
        return host.post(route + "/trivia/next", Map.of("number", number));
    }

    /** Each as "rank name score". */
    public List<String> standings() {
        return host.get(route + "/standings?limit=100")
                .expect(200)
                .get("rows")
                .valueStream()
                .map(row -> row.path("rank").asText() + " " + row.get("name").asText() + " "
                        + row.path("score").asText())
                .toList();
    }
}
