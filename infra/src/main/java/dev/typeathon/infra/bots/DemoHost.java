package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Presses an organiser's buttons, at a pace that a room can follow. A person may press them first, so a refusal is no fault.
 */
final class DemoHost {
    private static final long LOOK_MILLIS = 1_000;
    private static final long STAGE_LOBBY_MILLIS = 6_000;
    private static final long VERDICT_MILLIS = 6_000;

    /** Long enough for a podium, and then the overall table. */
    private static final long INTERVAL_MILLIS = 20_000;

    private static final long REVEAL_MILLIS = 2_500;

    private final HttpConnection operator;
    private final String tournament;
    private final Consumer<String> started;

    /** @param started hears the code of each stage's contest, when that has been started */
    DemoHost(HttpConnection operator, String code, Consumer<String> started) {
        this.operator = operator;
        this.tournament = "/api/tournaments/" + code;
        this.started = started;
    }

    void awaitMorePlayersThan(int count) throws IOException, InterruptedException {
        while (get(tournament).get("players").asInt() <= count) {
            Thread.sleep(LOOK_MILLIS);
        }
    }

    void runEvening() throws IOException, InterruptedException {
        int stages = get(tournament).get("stages").size();
        for (int stage = 1; stage <= stages; stage++) {
            runStage(open(stage));
            Thread.sleep(INTERVAL_MILLIS);
        }
        for (int rank = get(tournament + "/standings").get("players").size(); rank >= 1; rank--) {
            operator.post(tournament + "/reveal", Map.of("rank", rank));
            Thread.sleep(REVEAL_MILLIS);
        }
    }

    private String open(int stage) throws IOException, InterruptedException {
        while (operator.post(tournament + "/next", Map.of("stage", stage)).status() >= 300) {
            Thread.sleep(LOOK_MILLIS);
        }
        return get(tournament).get("stages").get(stage - 1).get("contest").asText();
    }

    private void runStage(String code) throws IOException, InterruptedException {
        String path = "/api/contests/" + code;
        for (long waited = 0;
                waited < STAGE_LOBBY_MILLIS && phaseOf(get(path)).equals("lobby");
                waited += LOOK_MILLIS) {
            Thread.sleep(LOOK_MILLIS);
        }
        operator.post(path + "/start", Map.of());
        started.accept(code);
        for (JsonNode contest = get(path); !phaseOf(contest).equals("finished"); contest = get(path)) {
            if (phaseOf(contest).equals("review")) {
                acceptFlaggedGames();
            } else if (contest.get("game").asText().equals("trivia")) {
                moveOnIfJudged(path + "/trivia");
            }
            Thread.sleep(LOOK_MILLIS);
        }
    }

    private void moveOnIfJudged(String quiz) throws IOException, InterruptedException {
        JsonNode scene = operator.get(quiz).json();
        if (phaseOf(scene).equals("judged")) {
            Thread.sleep(VERDICT_MILLIS);
            operator.post(quiz + "/next", Map.of("number", scene.get("number").asInt()));
        }
    }

    private void acceptFlaggedGames() throws IOException {
        for (JsonNode flagged : get("/api/reviews").path("rows")) {
            operator.post(
                    "/api/games/" + flagged.get("game").asText() + "/review",
                    Map.of("decision", "accept", "reason", "The demo accepts every game."));
        }
    }

    private JsonNode get(String path) throws IOException {
        return operator.get(path).success();
    }

    private static String phaseOf(JsonNode state) {
        return state.path("phase").asText();
    }
}
