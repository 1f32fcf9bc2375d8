package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.infra.contests.QuizRoom;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Quizzes that wait for a crash: one while betting, one while answering, one judged, and one whose time runs out. */
final class QuizzesInEachPhase {
    private static final int NO_HURRY = 600;
    private static final int HURRY = 3;

    private final Api ada;
    private final Api bo;
    private final List<Consumer<QuizRoom>> moves;
    private final List<QuizRoom> rooms = new ArrayList<>();
    private final List<JsonNode> before;
    private final QuizRoom hurried;

    QuizzesInEachPhase(Server server) {
        Api host = server.newOrganiser("host");
        ada = server.newPlayer("ada");
        bo = server.newPlayer("bo");
        moves = List.of(
                room -> room.bet(ada, 1, 400).expect(200),
                room -> room.bet(bo, 1, 50).expect(200),
                room -> room.answer(ada, 1, "Jupiter").expect(200),
                room -> room.answer(bo, 1, "Mars").expect(200));
        for (int made : List.of(1, 3, 4)) {
            var room = new QuizRoom(host, QuizRoom.CLICKED, NO_HURRY);
            room.join(ada);
            room.join(bo);
            room.start();
            moves.subList(0, made).forEach(move -> move.accept(room));
            rooms.add(room);
        }
        before = scenes();
        assertThat(before).extracting(scene -> scene.get("phase").asText()).containsExactly("bet", "answer", "judged");
        hurried = new QuizRoom(host, QuizRoom.CLICKED, HURRY);
        hurried.join(ada);
        hurried.start();
    }

    void goOnWhereTheyWere(Server server) {
        assertThat(scenes()).isEqualTo(before);
        for (QuizRoom room : rooms) {
            moves.forEach(move -> move.accept(room));
            room.next(1).expect(204);
            assertThat(room.standings()).containsExactly("1 " + ada.name() + " 1400", "2 " + bo.name() + " 950");
        }
        hurried.awaitPhase("judged");
        assertThat(server.operator().get("/api/export/events.jsonl").text().lines())
                .anyMatch(event -> event.contains(hurried.stream()) && event.contains("quiz.time-extended"));
    }

    private List<JsonNode> scenes() {
        return rooms.stream()
                .<JsonNode>map(room -> ((ObjectNode) room.seenBy(ada)).without("millisLeft"))
                .toList();
    }
}
