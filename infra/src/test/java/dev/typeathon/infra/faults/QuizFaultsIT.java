package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.infra.contests.QuizRoom;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.Services;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A quiz for the room, through crashes and on two nodes. */
@Tag("slow")
class QuizFaultsIT {

    private static final int NO_HURRY = 600;

    @Test
    void aKillInAnyPhaseLosesNoAcknowledgedMove() {
        try (var server = Server.fresh()) {
            Api host = server.operator();
            Api ada = server.newPlayer("ada");
            Api bo = server.newPlayer("bo");
            List<QuizRoom> rooms = Stream.generate(() -> new QuizRoom(host, QuizRoom.CLICKED, NO_HURRY))
                    .limit(3)
                    .toList();
            // One room stands in each phase: betting, answering, and judged.
            List<Consumer<QuizRoom>> moves = List.of(
                    room -> room.bet(ada, 1, 400).expect(200),
                    room -> room.bet(bo, 1, 50).expect(200),
                    room -> room.answer(ada, 1, "Jupiter").expect(200),
                    room -> room.answer(bo, 1, "Mars").expect(200));
            List<Integer> made = List.of(1, 3, 4);
            for (int at = 0; at < rooms.size(); at++) {
                QuizRoom room = rooms.get(at);
                room.join(ada);
                room.join(bo);
                room.start();
                moves.subList(0, made.get(at)).forEach(move -> move.accept(room));
            }
            List<JsonNode> before = scenes(rooms, ada);
            var hurried = new QuizRoom(host, QuizRoom.CLICKED, 3);
            hurried.join(ada);
            hurried.start();

            server.kill();
            server.start();

            assertThat(before)
                    .extracting(scene -> scene.get("phase").asText())
                    .containsExactly("bet", "answer", "judged");
            assertThat(scenes(rooms, ada)).isEqualTo(before);
            for (QuizRoom room : rooms) {
                moves.forEach(move -> move.accept(room));
                room.next(1).expect(204);
                assertThat(room.standings()).containsExactly("1 " + ada.name() + " 1400", "2 " + bo.name() + " 950");
            }
            hurried.awaitPhase("judged");
            assertThat(host.get("/api/export/events.jsonl").text()).contains("quiz.time-extended");
            assertThat(server.run("verify").succeeded()).contains("4 games", "all agree");
        }
    }

    @Test
    void aRoomMovesAtOnceOnTwoNodesAndGoesOnWhenOneDies() throws InterruptedException, ExecutionException {
        String database = Services.postgres();
        String[] flags = {"--database-url", database, "--mongo-uri", Services.mongo()};
        try (var first = Server.fresh(flags);
                var second = Server.fresh(flags)) {
            var room = new QuizRoom(second.operator(), QuizRoom.TYPED, NO_HURRY);
            List<Api> players = IntStream.range(0, 24)
                    .mapToObj(seat -> room.join(first.newPlayer("seat").at((seat % 2 == 0 ? first : second).url())))
                    .toList();
            room.start();

            atOnce(
                    players,
                    player -> room.bet(player, 1, players.indexOf(player) + 1L).expect(200));
            atOnce(players, player -> room.answer(player, 1, "Lima").expect(200));
            assertThat(room.seenBy(first.api()).at("/spread/0/count").asInt()).isEqualTo(players.size());
            assertThat(room.seenBy(first.api())).isEqualTo(room.seenBy(second.api()));
            room.next(1).expect(204);
            atOnce(players, player -> room.bet(player, 2, 100).expect(200));
            first.kill();
            atOnce(
                    players,
                    player -> room.answer(player.at(second.url()), 2, "Quito").expect(200));
            room.next(2).expect(204);

            assertThat(room.standings())
                    .isEqualTo(IntStream.rangeClosed(1, 24)
                            .mapToObj(
                                    rank -> rank + " " + players.get(24 - rank).name() + " " + (925 - rank))
                            .toList());
            assertThat(second.run("verify", "--database-url", database).succeeded())
                    .contains("1 game", "all agree");
        }
    }

    private static List<JsonNode> scenes(List<QuizRoom> rooms, Api player) {
        return rooms.stream()
                .<JsonNode>map(room -> ((ObjectNode) room.seenBy(player)).without("millisLeft"))
                .toList();
    }

    private static void atOnce(List<Api> players, Function<Api, JsonNode> move)
            throws InterruptedException, ExecutionException {
        ExecutorService hands = Executors.newFixedThreadPool(players.size());
        try {
            List<Callable<JsonNode>> moves = players.stream()
                    .<Callable<JsonNode>>map(player -> () -> move.apply(player))
                    .toList();
            for (Future<JsonNode> reply : hands.invokeAll(moves)) {
                reply.get();
            }
        } finally {
            hands.shutdownNow();
        }
    }
}
