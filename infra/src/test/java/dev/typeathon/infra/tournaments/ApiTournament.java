package dev.typeathon.infra.tournaments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a tournament through the API. Each stage is played so that its players are placed in the order given. */
public record ApiTournament(Api organiser, String code) {
    /** The settings of a race that {@link #race} can play. */
    public static Map<String, Object> raceNamed(String name) {
        return Map.of("name", name, "game", "typing", "mode", "custom", "text", "ab");
    }

    public static Map<String, Object> admitting(Map<String, ?> admit, Map<String, Object> stage) {
        var with = new HashMap<>(stage);
        with.put("admit", admit);
        return with;
    }

    public static ApiTournament create(Api organiser, Map<String, ?> order) {
        return new ApiTournament(
                organiser,
                organiser
                        .post("/api/tournaments", order)
                        .expect(201)
                        .get("code")
                        .asText());
    }

    public String route() {
        return "/api/tournaments/" + code;
    }

    public Api.Reply next(int stage) {
        return organiser.post(route() + "/next", Map.of("stage", stage));
    }

    /** Returns the route of the stage's contest. */
    public String open(int stage) {
        next(stage).expect(204);
        return "/api/contests/"
                + organiser
                        .get(route())
                        .expect(200)
                        .at("/stages/%d/contest".formatted(stage - 1))
                        .asText();
    }

    public Api join(Api player, String team) {
        player.post(route() + "/join", team == null ? Map.of() : Map.of("team", team))
                .expect(204);
        return player;
    }

    public void remove(Api player) {
        organiser
                .send("DELETE", route() + "/players/" + player.name(), "application/json", new byte[0])
                .expect(204);
    }

    public JsonNode standings() {
        return organiser.get(route() + "/standings").expect(200);
    }

    /** Returns the players' games. Everyone in the stage must be among them, or the race waits. */
    public List<String> race(String contest, Api... winnerFirst) {
        List<String> games = begin(contest, winnerFirst);
        for (int place = 0; place < winnerFirst.length; place++) {
            var typist = new ApiTypist(winnerFirst[place]);
            typist.send(games.get(place), 0, typist.keys("ab", 1_000 + 200L * place));
        }
        return games;
    }

    public void bombRound(String contest, Api... winnerFirst) {
        List<String> games = begin(contest, winnerFirst);
        long lastKey = 0;
        for (int place = 0; place < winnerFirst.length; place++) {
            String codes = winnerFirst[place]
                    .get("/api/games/" + games.get(place))
                    .expect(200)
                    .get("codes")
                    .valueStream()
                    .limit(winnerFirst.length - place)
                    .map(JsonNode::asText)
                    .collect(Collectors.joining());
            var typist = new ApiTypist(winnerFirst[place], 120);
            List<Key> keys = typist.keys(codes, 400);
            typist.send(games.get(place), 0, keys);
            lastKey = Math.max(lastKey, keys.get(keys.size() - 1).millis());
        }
        awaitClock(contest, lastKey + 1);
        organiser.post(contest + "/stop", Map.of()).expect(204);
        Api.eventually()
                .until(() -> organiser.get(contest).json().get("phase").asText().equals("finished"));
    }

    /** A quiz of one question, which all answer wrongly, so that the smallest bet wins. */
    public void quiz(String contest, Api... winnerFirst) {
        organiser.post(contest + "/start", Map.of()).expect(204);
        for (int place = 0; place < winnerFirst.length; place++) {
            winnerFirst[place]
                    .post(contest + "/trivia/bets", Map.of("number", 1, "amount", 1 + place))
                    .expect(200);
        }
        for (Api player : winnerFirst) {
            player.post(contest + "/trivia/answers", Map.of("number", 1, "text", "no idea"))
                    .expect(200);
        }
        organiser.post(contest + "/trivia/next", Map.of("number", 1)).expect(204);
    }

    private List<String> begin(String contest, Api... players) {
        organiser.post(contest + "/start", Map.of()).expect(204);
        List<String> games = Stream.of(players)
                .map(player -> player.post(contest + "/attempts", Map.of())
                        .expect(201)
                        .get("game")
                        .asText())
                .toList();
        awaitClock(contest, 0);
        return games;
    }

    /** A round that has ended has no clock, and needs no waiting for. */
    private void awaitClock(String contest, long millis) {
        Api.eventually().until(() -> organiser.get(contest).json().path("clock").asLong(millis) >= millis);
    }
}
