package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuizApiIT {

    private static final int NO_HURRY = 600;

    private final Server server = Server.shared();
    private final Api host = server.operator();
    private final Api projector = server.api();

    @Test
    void aRoomBetsAnswersAndGetsItsPlaces() {
        var room = new QuizRoom(host, QuizRoom.TYPED, NO_HURRY);
        Api ada = room.join(server.newPlayer("ada"));
        Api bo = room.join(server.newPlayer("bo"));
        assertThat(projector.get(room.route() + "/trivia").problem(409)).contains("not been started");
        assertThat(projector
                        .get(room.route() + "/trivia/poster")
                        .expect(200)
                        .get("host")
                        .asText())
                .startsWith("/media/");
        room.start();

        assertThat(room.bet(ada, 1, 1000).expect(200).get("moved").asInt()).isEqualTo(1);
        assertThat(room.bet(bo, 1, 300).expect(200).get("phase").asText()).isEqualTo("answer");
        room.answer(ada, 1, "Quito").expect(200);
        JsonNode judged = room.answer(bo, 1, "Lima, Peru").expect(200);
        assertThat(judged.get("answer").asText()).isEqualTo("Lima");
        assertThat(judged.at("/you/balance").asLong()).isEqualTo(700);

        room.accept(1, "lima peru").expect(204);
        judged = room.seenBy(projector);
        assertThat(judged.has("you")).isFalse();
        assertThat(judged.at("/biggestWin/name").asText()).isEqualTo(bo.name());
        assertThat(judged.get("spread").valueStream().map(JsonNode::toString))
                .containsExactly(
                        "{\"text\":\"Lima\",\"count\":0,\"right\":true}",
                        "{\"text\":\"Quito\",\"count\":1,\"right\":false}",
                        "{\"text\":\"Lima, Peru\",\"count\":1,\"right\":true}");
        assertThat(room.standings()).containsExactly("1 " + bo.name() + " 1300", "2 " + ada.name() + " 0");

        room.next(1).expect(204);
        room.next(1).expect(204);
        Api cy = room.join(server.newPlayer("cy"));
        assertThat(room.seenBy(ada).get("you").toString()).isEqualTo("{\"balance\":100,\"place\":2,\"toppedUp\":true}");
        List<Api> all = List.of(ada, bo, cy);
        all.forEach(player -> room.bet(player, 2, 100).expect(200));
        all.forEach(player -> room.answer(player, 2, "LIMA").expect(200));
        assertThat(projector
                        .get(room.route() + "/screen")
                        .expect(200)
                        .get("phase")
                        .asText())
                .isEqualTo("racing");
        ada.get(room.route() + "/trivia/questions/1").problem(403);

        room.next(2).expect(204);
        assertThat(room.seenBy(cy).get("phase").asText()).isEqualTo("over");
        assertThat(projector.get(room.route()).expect(200).get("phase").asText())
                .isEqualTo("finished");
        assertThat(room.standings())
                .containsExactly("1 " + bo.name() + " 1400", "2 " + cy.name() + " 1100", "3 " + ada.name() + " 200");
        JsonNode replayed = projector.get(room.route() + "/trivia/questions/1").expect(200);
        assertThat(replayed).isEqualTo(judged);
        projector.get(room.route() + "/trivia/questions/3").problem(404);
        projector.get(room.route() + "/rounds/1").problem(404);

        host.send("DELETE", room.route() + "/players/" + bo.name(), "application/json", new byte[0])
                .expect(204);
        cy.send("DELETE", "/api/account", "application/json", new byte[0]).expect(204);
        assertThat(room.standings()).containsExactly("1 " + ada.name() + " 200");
        assertThat(projector.get(room.route() + "/trivia/questions/1").text()).doesNotContain(bo.name(), "Lima, Peru");
    }

    @Test
    void theServersClockEndsAPhaseThatNobodyMovesIn() {
        var room = new QuizRoom(host, QuizRoom.CLICKED, 1);
        Api ada = room.join(server.newPlayer("ada"));
        room.start();

        room.awaitPhase("judged");

        assertThat(room.seenBy(ada).get("you").toString())
                .isEqualTo("{\"balance\":999,\"right\":false,\"change\":-1,\"place\":1}");
        assertThat(room.answer(ada, 1, "Jupiter").problem(409)).contains("is over");
        host.post(room.route() + "/stop", Map.of()).expect(204);
        assertThat(room.standings()).containsExactly("1 " + ada.name() + " 999");

        host.post(room.route() + "/cancel", Map.of()).expect(204);
        assertThat(room.seenBy(ada).at("/you").has("place")).isFalse();
        assertThat(room.seenBy(ada).get("leaders")).isEmpty();
    }

    @Test
    void badInputIsRefusedWithItsCauseAndStoresNothing() {
        var room = new QuizRoom(host, QuizRoom.CLICKED, NO_HURRY);
        Api ada = room.join(server.newPlayer("ada"));
        Api bo = room.join(server.newPlayer("bo"));
        Api stranger = server.newPlayer("cy");
        String quiz = room.route() + "/trivia";
        assertThat(room.bet(ada, 1, 5).problem(409)).contains("not been started");
        room.start();

        storesNothing(room, () -> {
            assertThat(room.bet(ada, 1, 1001).problem(422)).isEqualTo("Bet between 1 and 1000.");
            room.bet(ada, 1, 0).problem(422);
            assertThat(room.bet(ada, 2, 5).problem(409)).contains("at question 1");
            assertThat(ada.post(quiz + "/bets", Map.of("number", 1)).problem(422))
                    .contains("amount");
            assertThat(ada.post(quiz + "/bets", Map.of("number", 1, "amount", 1.5))
                            .problem(422))
                    .contains("whole number");
            assertThat(room.bet(stranger, 1, 5).problem(403)).contains("Join");
            assertThat(room.answer(ada, 1, "Mars").problem(409)).contains("once betting has closed");
            assertThat(room.next(1).problem(409)).contains("not been judged");
            assertThat(room.accept(1, "Mars").problem(409)).contains("not been judged");
            ada.post(quiz + "/next", Map.of("number", 1)).problem(403);
            assertThat(host.post(room.route() + "/start", Map.of()).problem(409))
                    .contains("already");
            assertThat(ada.post(room.route() + "/attempts", Map.of()).problem(409))
                    .contains("no attempts");
            host.post(room.route() + "/grants", Map.of("player", ada.name())).problem(409);
        });
        room.bet(ada, 1, 10).expect(200);
        room.bet(bo, 1, 10).expect(200);
        room.answer(ada, 1, "Mars").expect(200);
        storesNothing(room, () -> {
            room.bet(bo, 1, 10).expect(200);
            room.answer(ada, 1, "Mars").expect(200);
            assertThat(room.bet(bo, 1, 11).problem(409)).contains("first bet stands");
            assertThat(room.answer(ada, 1, "Jupiter").problem(409)).contains("first answer stands");
            assertThat(room.answer(bo, 1, " ").problem(422)).contains("1 to 1000 characters");
            room.answer(bo, 1, "x".repeat(1001)).problem(422);
        });

        Map.of(
                        "questions",
                        41,
                        "seconds",
                        601,
                        "closes",
                        Instant.now().plusSeconds(60).toString())
                .forEach((field, value) -> assertThat(
                                host.post("/api/contests", Map.of("name", "Q", "game", "trivia", field, value))
                                        .problem(422))
                        .startsWith("A quiz "));
    }

    @Test
    void nothingTellsARightAnswerFromAWrongOneBeforeItIsJudged() {
        var room = new QuizRoom(host, QuizRoom.CLICKED, NO_HURRY);
        List<Api> players = Stream.of("ada", "bo", "cy")
                .map(server::newPlayer)
                .map(room::join)
                .toList();
        Api ada = players.get(0);
        room.start();
        String stream = room.stream();
        Stream.of(
                        "",
                        "/trivia",
                        "/trivia/poster",
                        "/trivia/questions/1",
                        "/screen",
                        "/standings",
                        "/standings.csv",
                        "/rounds/1")
                .map(route -> room.route() + route)
                .forEach(route -> assertThat(ada.get(route).text()).doesNotContain("Jupiter"));
        Stream.of(
                        "/api/games/" + stream,
                        "/api/games/" + stream + "/events",
                        "/api/games/" + stream + "/record",
                        "/api/account/data",
                        "/api/export/events.jsonl")
                .forEach(route -> assertThat(ada.get(route).text()).doesNotContain("Jupiter"));

        players.forEach(player -> room.bet(player, 1, 50).expect(200));
        room.answer(ada, 1, "Jupiter").expect(200);
        room.answer(players.get(1), 1, "Mars").expect(200);

        var right = (ObjectNode) room.seenBy(ada);
        var wrong = (ObjectNode) room.seenBy(players.get(1));
        for (ObjectNode scene : List.of(right, wrong)) {
            scene.remove("millisLeft");
            scene.withObject("/you").remove("answer");
        }
        assertThat(right).isEqualTo(wrong);
        assertThat(right.properties()).extracting(Map.Entry::getKey).doesNotContain("answer", "spread", "leaders");
        assertThat(room.standings()).allMatch(line -> line.startsWith(" "));

        host.post(room.route() + "/close", Map.of()).expect(204);
        assertThat(room.seenBy(ada).has("answer")).isFalse();
        ada.get(room.route() + "/trivia/questions/1").problem(404);
    }

    @Test
    void exportsHoldJudgedAnswersAndWithoutNamesNothingThatWasMadeUp() {
        var room = new QuizRoom(host, QuizRoom.TYPED, NO_HURRY);
        Api ada = room.join(server.newPlayer("ada"));
        Api bo = room.join(server.newPlayer("bo"));
        String joke = "Ask " + ada.name();
        Instant setUp = Instant.now();
        room.start();
        room.bet(ada, 1, 10).expect(200);
        room.bet(bo, 1, 20).expect(200);
        room.answer(bo, 1, joke).expect(200);
        String bos = "/api/export/answers.csv?player=" + bo.name() + "&since=" + setUp;
        assertThat(host.get(bos).text().lines()).hasSize(1);
        room.answer(ada, 1, "Lima").expect(200);
        room.accept(1, joke).expect(204);

        assertThat(host.get(bos).text().lines().skip(1))
                .singleElement()
                .asString()
                .startsWith(room.stream() + ",trivia," + bo.name() + ",room,1,,0,")
                .contains("," + joke + ",Lima,right,20,20,1020,");
        for (String export : List.of("answers.csv", "events.jsonl")) {
            assertThat(host.get("/api/export/" + export + "?pseudonymous=true")
                            .text()
                            .lines()
                            .filter(line -> line.contains(room.stream())))
                    .isNotEmpty()
                    .noneMatch(line ->
                            line.contains(ada.name()) || line.contains(bo.name()) || line.contains("Quiz night"));
        }
        ada.send("DELETE", "/api/account", "application/json", new byte[0]).expect(204);
        assertThat(host.get("/api/export/answers.csv").text().lines().filter(line -> line.startsWith(room.stream())))
                .hasSize(1);
    }

    private void storesNothing(QuizRoom room, Runnable requests) {
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            int before = store.log().stream(room.stream()).size();
            requests.run();
            assertThat(store.log().stream(room.stream())).isNotEmpty().hasSize(before);
        }
    }
}
