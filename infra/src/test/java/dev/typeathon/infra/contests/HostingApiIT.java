package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a race's host may and may not do, and renaming, copying and cancelling any contest. */
class HostingApiIT {
    private static final Map<String, Object> RACE = Map.of("mode", "custom", "text", "quince medlar");
    private static final Map<String, Object> NOTHING = Map.of();

    private final Server server = Server.shared();
    private final Api organiser = server.operator();
    private final Api host = server.newPlayer("host");
    private final Api friend = server.newPlayer("friend");

    @Test
    void aHostRunsTheirOwnRaceAndNothingElse() {
        JsonNode opened = host.post("/api/races", RACE).expect(201);
        String race = pathOf(opened);
        String others = pathOf(friend.post("/api/races", RACE).expect(201));
        String cup = pathOf(organiser
                .post("/api/contests", Map.of("name", "Cup", "mode", "words"))
                .expect(201));
        friend.post(race + "/join", "").expect(204);

        assertThat(opened.get("hosting").asBoolean()).isTrue();
        assertThat(opened.has("you")).isTrue();
        assertThat(friend.get(race).json().get("hosting").asBoolean()).isFalse();
        for (String action : List.of("start", "stop", "close", "cancel", "rename", "copy", "rematch", "ghosts")) {
            for (String notTheirs : List.of(others, cup)) {
                host.post(notTheirs + "/" + action, Map.of("name", "Mine")).expect(403);
            }
            server.api().post(race + "/" + action, NOTHING).expect(401);
        }
        remove(friend, race, host).expect(403);
        remove(host, race, host).expect(409);
        host.post(race + "/grants", Map.of("player", host.name())).expect(403);
        assertThat(organiser.post(cup + "/rematch", NOTHING).problem(409)).contains("not a race");
        assertThat(organiser.get("/api/contests?limit=1000").text())
                .doesNotContain(opened.get("code").asText());

        host.post(race + "/start", NOTHING).expect(204);
        String game = "/api/games/"
                + friend.post(race + "/attempts", NOTHING)
                        .expect(201)
                        .get("game")
                        .asText();
        Stream.of(game + "/record", game + "/events", race + "/rounds/1")
                .forEach(path -> host.get(path).expect(403));
        assertThat(host.get(race).text() + host.get(race + "/screen").text()).doesNotContain("quince");

        host.post(race + "/stop", NOTHING).expect(204);
        friend.post(game + "/abandon", NOTHING).expect(204);
        host.post(race + "/rematch", NOTHING).expect(204);
        host.get(game + "/record").expect(200);
        assertThat(host.get(race + "/earlier-races").expect(200).get("total").asInt())
                .isOne();
        remove(host, race, friend).expect(204);
        isIn(friend, "race Race among friends open");
    }

    @Test
    void aJoinNeedsNoJson() {
        String race = pathOf(host.post("/api/races", RACE).expect(201));

        for (String type : List.of("application/x-www-form-urlencoded", "text/plain", "application/json")) {
            friend.send("POST", race + "/join", type, new byte[0]).expect(204);
        }

        assertThat(friend.get(race).json().has("you")).isTrue();
    }

    @Test
    void aBadRaceIsRefusedAndNotStored() {
        Map<Map<String, Object>, String> causes = Map.of(
                Map.of("game", "bomb"), "typing game",
                Map.of("mode", "words", "closes", Instant.now().plusSeconds(600)), "is live",
                Map.of("mode", "correction"), "correction",
                Map.of("mode", "timed", "seconds", 7), "seconds",
                Map.of("mode", "words", "name", "x".repeat(61)), "60 characters");

        causes.forEach((order, cause) ->
                assertThat(host.post("/api/races", order).problem(422)).contains(cause));

        server.api().post("/api/races", RACE).expect(401);
        isIn(host);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"name\":\"Cup\",\"mode\":\"timed\",\"seconds\":15,\"attempts\":2,\"nicknames\":true}",
                "{\"name\":\"Cup\",\"game\":\"bomb\"}",
                "{\"name\":\"Cup\",\"game\":\"trivia\",\"questions\":3,\"seconds\":20}"
            })
    void aContestOfAnyGameIsRenamedCopiedAndCancelled(String order) {
        JsonNode original = organiser.post("/api/contests", order).expect(201);
        String contest = pathOf(original);
        friend.post(contest + "/join", NOTHING).expect(204);
        organiser.post(contest + "/start", NOTHING).expect(204);

        assertThat(organiser.post(contest + "/rename", Map.of("name", " ")).problem(422))
                .contains("needs a name");
        organiser.post(contest + "/rename", Map.of("name", "Vase")).expect(204);
        organiser.post(contest + "/cancel", NOTHING).expect(204);
        JsonNode copy = organiser.post(contest + "/copy", "").expect(201);

        JsonNode cancelled = friend.get(contest).json();
        assertThat(cancelled.get("cancelled").asBoolean()).isTrue();
        assertThat(cancelled.get("phase").asText()).isEqualTo("finished");
        assertThat(friend.get(contest + "/standings").json().findValues("rank")).isEmpty();
        assertThat(host.post(contest + "/join", NOTHING).problem(409)).contains("cancelled");
        isIn(friend, "contest Vase cancelled");
        assertThat(copy.get("name").asText()).isEqualTo("Vase (copy)");
        assertThat(copy.get("phase").asText()).isEqualTo("lobby");
        Stream.of("game", "settings", "attempts", "nicknames")
                .forEach(field -> assertThat(copy.get(field)).isEqualTo(original.get(field)));
    }

    @Test
    void aCopyKeepsAnOwnTextAndAWindow() {
        var order = Map.of(
                "name",
                "Cup",
                "mode",
                "custom",
                "text",
                "quince medlar",
                "closes",
                Instant.now().plusSeconds(600));
        JsonNode original = organiser.post("/api/contests", order).expect(201);

        JsonNode copy = organiser
                .post(pathOf(original) + "/copy", Map.of("name", "Again"))
                .expect(201);

        friend.post(pathOf(copy) + "/join", NOTHING).expect(204);
        String game = friend.post(pathOf(copy) + "/attempts", NOTHING)
                .expect(201)
                .get("game")
                .asText();
        assertThat(friend.get("/api/games/" + game).json().get("text").asText()).isEqualTo("quince medlar");
        assertThat(copy.get("closes")).isEqualTo(original.get("closes"));
    }

    @Test
    void aTournamentGoesOnAfterACancelledStageAndIsListedInPlaceOfItsStages() {
        var stage = Map.of("name", "Heat", "game", "typing", "mode", "words");
        String tournament = "/api/tournaments/"
                + organiser
                        .post("/api/tournaments", Map.of("name", "Gala", "stages", List.of(stage, stage)))
                        .expect(201)
                        .get("code")
                        .asText();
        friend.post(tournament + "/join", NOTHING).expect(204);
        organiser.post(tournament + "/next", Map.of("stage", 1)).expect(204);
        String heat = "/api/contests/"
                + organiser.get(tournament).json().at("/stages/0/contest").asText();

        organiser.post(heat + "/cancel", NOTHING).expect(204);

        Api.eventually()
                .until(() ->
                        organiser.post(tournament + "/next", Map.of("stage", 2)).status() == 204);
        assertThat(organiser.post(heat + "/copy", NOTHING).expect(201).has("tournament"))
                .isFalse();
        isIn(friend, "tournament Gala open");
    }

    private static String pathOf(JsonNode contest) {
        return "/api/contests/" + contest.get("code").asText();
    }

    private static Api.Reply remove(Api caller, String contest, Api player) {
        return caller.send("DELETE", contest + "/players/" + player.name(), "application/json", new byte[0]);
    }

    private static void isIn(Api player, String... expected) {
        Api.eventually().untilAsserted(() -> assertThat(own(player)).containsExactly(expected));
    }

    private static Stream<String> own(Api player) {
        return player.get("/api/me/contests")
                .expect(200)
                .get("rows")
                .valueStream()
                .map(row -> String.join(
                        " ",
                        row.get("kind").asText(),
                        row.get("name").asText(),
                        row.get("status").asText()));
    }
}
