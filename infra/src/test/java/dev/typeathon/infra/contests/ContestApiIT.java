package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.bots.VaadinPage;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ContestApiIT {
    private final Server server = Server.shared();
    private final Api organiser = server.operator();
    private String contest;

    @Test
    void anAttemptIsUsedOnceEvenFromManyTabsAndAnOrganiserCanGrantAnother() {
        openWindow(Map.of("mode", "words", "words", 10));
        Api ada = joined("ada");
        Api bo = joined("bo");

        List<Api.Reply> tabs = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> ada.post(contest + "/attempts", Map.of()), task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        String game = tabs.get(0).json().get("game").asText();
        String text = textOf(ada, game);

        assertThat(tabs).extracting(Api.Reply::status).containsExactlyInAnyOrder(201, 200, 200, 200);
        assertThat(tabs).extracting(Api.Reply::text).containsOnly(tabs.get(0).text());
        assertThat(textOf(bo, begin(bo))).isEqualTo(text);

        ada.post("/api/games/" + game + "/abandon", Map.of()).expect(204);
        assertThat(ada.post(contest + "/attempts", Map.of()).problem(409)).contains("no attempt left");
        ada.post(contest + "/grants", Map.of("player", ada.name())).expect(403);
        organiser.post(contest + "/grants", Map.of("player", ada.name())).expect(204);
        assertThat(textOf(ada, begin(ada))).isNotEqualTo(text);
    }

    @Test
    void whileAContestIsOpenOnlyOrganisersSeeItsText() {
        String secret = "quince medlar";
        openWindow(Map.of("mode", "custom", "text", secret));
        Api ada = joined("ada");
        Api bo = joined("bo");
        String id = begin(ada);
        String game = "/api/games/" + id;
        assertThat(bo.get(game).text()).doesNotContain("quince");
        ada.get(game + "/record").expect(403);
        ada.post("/api/typing-games", Map.of("repeat", id)).expect(403);

        type(ada, id, "qx⌫uince medlar");

        for (Api caller : List.of(ada, bo, server.api())) {
            Stream.of(game + "/record", game + "/events", contest + "/rounds/1")
                    .forEach(path -> assertThat(caller.get(path).problem(403)).contains("contest"));
        }
        Api.eventually()
                .until(() -> bo.get("/api/players/" + ada.name())
                                .json()
                                .path("gamesStarted")
                                .asInt()
                        == 1);
        Stream.of(
                        game,
                        contest,
                        contest + "/screen",
                        contest + "/standings",
                        "/api/players/" + ada.name(),
                        "/api/players/" + ada.name() + "/games")
                .forEach(path -> assertThat(bo.get(path).expect(200).toString()).doesNotContain("quince"));
        bo.post("/api/typing-games", Map.of("repeat", id)).expect(403);
        assertThat(organiser.get(game + "/record").expect(200).get("text").asText())
                .isEqualTo(secret);

        organiser.post(contest + "/close", Map.of()).expect(204);

        assertThat(server.api().get(game + "/events").text()).contains(secret);
        bo.post("/api/typing-games", Map.of("repeat", id)).expect(201);
        assertThat(bo.post(contest + "/attempts", Map.of()).problem(409)).contains("closed");
    }

    @Test
    @Tag("slow")
    void tiesGoToAccuracyThenToWhoFinishedFirstAndAVoidedGameLeaves() {
        openWindow(Map.of("mode", "custom", "text", "ab"));
        Api careless = joined("a-careless");
        Api second = joined("b-second");
        Api first = joined("c-first");

        // A game shorter than a second counts as one second, so all three have the same WPM.
        type(careless, begin(careless), "ax⌫b");
        String won = begin(first);
        type(first, won, "ab");
        type(second, begin(second), "ab");

        JsonNode rows = server.api().get(contest + "/standings").expect(200).get("rows");
        assertThat(rows).extracting(row -> row.get("wpm").asDouble()).containsOnly(24.0);
        assertThat(rows.findValuesAsText("name")).containsExactly(first.name(), second.name(), careless.name());

        organiser
                .post("/api/games/" + won + "/review", Map.of("decision", "void", "reason", "A friend typed."))
                .expect(200);
        assertThat(organiser.get(contest + "/standings.csv").text().lines().skip(1))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("1," + second.name()),
                        line -> assertThat(line).startsWith("2," + careless.name()),
                        line -> assertThat(line).startsWith("," + first.name()));
    }

    @Test
    @Tag("slow")
    void endingARoundAbandonsTheGamesThatAreStillRunning() {
        create(Map.of("name", "Race", "mode", "timed", "seconds", 60, "attempts", 2));
        assertThat(organiser.post(contest + "/start", Map.of()).problem(409)).contains("Nobody has joined");
        Api ada = joined("ada");
        assertThat(ada.post(contest + "/attempts", Map.of()).problem(409)).contains("not been started");
        ada.post(contest + "/start", Map.of()).expect(403);

        organiser.post(contest + "/start", Map.of()).expect(204);
        String game = "/api/games/" + begin(ada);
        assertThat(organiser.post(contest + "/start", Map.of()).problem(409)).contains("still being run");
        organiser.post(contest + "/stop", Map.of()).expect(204);

        organiser.post(contest + "/stop", Map.of()).expect(204);

        assertThat(ada.get(contest).json().get("phase").asText()).isEqualTo("lobby");
        Api.eventually()
                .until(() -> ada.get(game).json().path("reason").asText().equals("round-stopped"));
    }

    @Test
    void anErasedOrRemovedPlayerLeavesEveryScreenAtOnce() {
        openWindow(Map.of("mode", "custom", "text", "ab"));
        List<Api> players = Stream.of("ada", "bo", "cy").map(this::joined).toList();
        players.forEach(player -> type(player, begin(player), "ab"));
        organiser.post(contest + "/close", Map.of()).expect(204);
        assertThat(server.api().get(contest + "/screen").text())
                .contains(players.get(0).name());

        players.get(0)
                .send("DELETE", "/api/account", "application/json", new byte[0])
                .expect(204);
        String removal = contest + "/players/" + players.get(1).name();
        players.get(2).send("DELETE", removal, "application/json", new byte[0]).expect(403);
        organiser.send("DELETE", removal, "application/json", new byte[0]).expect(204);

        Stream.of("/standings", "/standings.csv", "/screen", "/rounds/1")
                .forEach(path -> assertThat(server.api().get(contest + path).text())
                        .contains(players.get(2).name())
                        .doesNotContain(players.get(0).name(), players.get(1).name()));
        JsonNode winner = server.api().get(contest + "/standings").json().at("/rows/0");
        assertThat(winner.get("rank").asInt()).isEqualTo(1);
        assertThat(winner.get("score").asDouble()).isEqualTo(24);
    }

    @Test
    @Tag("slow")
    void aGamesPageHasNoReplayUntilItsContestIsOver() throws IOException {
        openWindow(Map.of("mode", "custom", "text", "ab"));
        Api ada = joined("ada");
        String game = begin(ada);
        type(ada, game, "ab");

        assertThat(pageOf(game, ada)).contains("part of a contest").doesNotContain("typing-replay");
        assertThat(pageOf(game, server.newOrganiser("olga"))).contains("typing-replay");

        organiser.post(contest + "/close", Map.of()).expect(204);
        assertThat(pageOf(game, ada)).contains("typing-replay");
    }

    @Test
    @Tag("slow")
    void badRequestsAreToldWhy() {
        assertThat(organiser.post("/api/contests", Map.of("mode", "timed")).problem(422))
                .contains("name");
        assertThat(organiser.post("/api/contests", Map.of("name", "x")).problem(422))
                .contains("mode");
        assertThat(organiser
                        .post("/api/contests", Map.of("name", "x", "closes", "noon"))
                        .problem(400))
                .contains("closes");
        assertThat(organiser.get("/api/contests/NOSUCH").problem(404)).contains("no contest");
        server.api().post("/api/contests", Map.of("name", "x", "mode", "timed")).expect(401);
    }

    @Test
    @Tag("slow")
    void onlyOrganisersGetFullNames() {
        openWindow(Map.of("mode", "timed"));
        Api pupil = server.newPupil("pupil", "=Pupil One");
        pupil.post(contest + "/join", Map.of()).expect(204);

        assertThat(organiser
                        .get(contest + "/standings")
                        .json()
                        .at("/rows/0/fullName")
                        .asText())
                .isEqualTo("=Pupil One");
        assertThat(organiser.get(contest + "/standings.csv").text()).contains(",'=Pupil One,");
        Stream.of("/standings", "/standings.csv", "/screen")
                .forEach(path -> assertThat(pupil.get(contest + path).text())
                        .contains(pupil.name())
                        .doesNotContain("Pupil One"));
    }

    private void openWindow(Map<String, Object> text) {
        var order = new HashMap<>(text);
        order.putAll(Map.of(
                "name", "Cup", "closes", Instant.now().plus(Duration.ofHours(1)).toString()));
        create(order);
    }

    private void create(Map<String, Object> order) {
        contest = "/api/contests/"
                + organiser.post("/api/contests", order).expect(201).get("code").asText();
    }

    private Api joined(String name) {
        Api player = server.newPlayer(name);
        player.post(contest + "/join", Map.of()).expect(204);
        return player;
    }

    private String begin(Api player) {
        return player.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
    }

    private String pageOf(String game, Api viewer) throws IOException {
        VaadinPage visit =
                VaadinPage.open(server.url(), "games/" + game, List.of("Authorization: Bearer " + viewer.token()));
        visit.connection().close();
        return visit.view();
    }

    private static String textOf(Api player, String game) {
        return player.get("/api/games/" + game).expect(200).get("text").asText();
    }

    private static void type(Api player, String game, String keys) {
        var typist = new ApiTypist(player);
        assertThat(typist.send(game, 0, typist.keys(keys, 0)).get("status").asText())
                .isEqualTo("finished");
    }
}
