package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.options.Cookie;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Broker;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two nodes behind nginx, on one PostgreSQL, MongoDB and Kafka, each of which fails in turn while people play. */
@Tag("slow")
class ClusterFaultsIT {
    private final Random random = new Random(Long.getLong("typeathon.seed", 1));

    @AutoClose
    private Nginx nginx;

    @AutoClose
    private Server first;

    @AutoClose
    private Server second;

    @AutoClose
    private Broker kafka;

    @AutoClose
    private OwnServices services;

    @BeforeEach
    void startTheCluster() throws IOException {
        Nginx.program();
        services = new OwnServices();
        services.start(OwnServices.POSTGRES);
        services.start(OwnServices.MONGO);
        kafka = Broker.fresh();
        String[] flags = {
            "--database-url",
            services.databaseUrl(),
            "--mongo-uri",
            services.mongoUri(),
            "--kafka-servers",
            kafka.address()
        };
        // Being alone at first, this one takes the claims on the projector and the publisher.
        first = Server.fresh(flags);
        second = Server.fresh(flags);
        nginx = new Nginx(first, second);
    }

    @Test
    void theNodesActAsOneAndLoseNothing() throws InterruptedException {
        var nodes = new TwoNodes(first, second);
        nodes.printTheSameLinkForTheFirstOrganiser();
        nodes.takeOneGamesBatchesInTurn();
        nodes.showLiveBoards();
        nodes.showALiveRace();
        nodes.shareBombSaves();
        nodes.sharePacks();
        var crowd = new Crowd(first, second);
        crowd.playUntilTheSecondBets();

        try (var room = new Room(first, nginx.url(), random)) {
            room.awaitGames();
            killTheFirstNode(room, crowd);
            first.start();
            crowd.hasItsPointsOnceAtBothNodes();
            new Kills(room, random).strike(first, second);
            stopPostgres(room);
            stopMongo(room);
            stopKafka(room);

            new Aftermath(first, services.databaseUrl(), kafka.topic(), room.finish()).check();
        }
    }

    private void killTheFirstNode(Room room, Crowd crowd) {
        Api fay = first.newPlayer("fay");
        try (var browser = new Chromium(nginx.url())) {
            Cookie seat = nginx.seatAt(first);
            browser.page().context().addCookies(List.of(seat));
            browser.logIn(fay).open("/account");
            assertThat(nginx.nodesThatServed(seat)).containsExactly(Nginx.addressOf(first));
            Api gil = first.newPlayer("gil");
            String heat = crowd.runTheHeat();
            JsonNode game = gil.post("/api/typing-games", ApiTypist.TEN_WORDS).expect(201);
            String id = game.get("id").asText();
            List<Key> keys = new ApiTypist(gil).keys(game.get("text").asText(), 0);
            new ApiTypist(gil).send(id, 0, keys.subList(0, 10));

            // Its points are still to be awarded, by the node that dies.
            first.operator().post(heat + "/stop", Map.of()).expect(204);
            first.kill();

            JsonNode receipt = new ApiTypist(gil.at(second.url())).send(id, 10, keys.subList(10, keys.size()));
            assertThat(receipt.at("/result/rightWords").asInt()).isEqualTo(10);
            browser.open("/account");
            browser.button("Log out").waitFor();
            kafka.topic()
                    .await(events -> events.stream()
                            .anyMatch(event -> id.equals(event.getSubject())
                                    && event.getType().contains("typing.finished")));
        }
        crowd.finishAtTheSecondNode();
        TwoNodes.playOneThatCounts(fay.at(second.url()));
        TwoNodes.awaitGamesOnBoard(fay.at(second.url()), 1);
        room.awaitMoves();
    }

    private void stopPostgres(Room room) {
        services.stop(OwnServices.POSTGRES);
        room.awaitRefusals();
        bothAnswer("/actuator/health/readiness", 503);

        services.start(OwnServices.POSTGRES);
        room.awaitMoves();
        bothAnswer("/actuator/health/readiness", 200);
    }

    private void stopMongo(Room room) {
        services.stop(OwnServices.MONGO);
        bothAnswer("/api/leaderboards/typing", 503);
        room.awaitGames();
        bothAnswer("/actuator/health/readiness", 200);

        services.start(OwnServices.MONGO);
        bothAnswer("/api/leaderboards/typing", 200);
    }

    private void stopKafka(Room room) {
        kafka.stop();
        room.awaitGames();
        Api.eventually()
                .until(() -> Stream.of(first, second)
                        .anyMatch(node -> node.api().get("/actuator/health").status() == 503));
        bothAnswer("/actuator/health/readiness", 200);

        kafka.start();
    }

    private void bothAnswer(String path, int status) {
        for (Server node : List.of(first, second)) {
            Api.eventually()
                    .untilAsserted(() ->
                            assertThat(node.api().get(path).status()).as(path).isEqualTo(status));
        }
    }
}
