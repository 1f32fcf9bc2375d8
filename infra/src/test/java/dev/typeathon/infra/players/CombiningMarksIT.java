package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A pile of marks on one letter is refused wherever a visitor can send it, and locks nobody out. */
class CombiningMarksIT {
    private final Server server = Server.shared();

    private static String pile(int marks) {
        return "q" + "\u0301".repeat(marks / 2) + "\u0316".repeat(marks / 2);
    }

    @Test
    void aPileIsNoTextNameOrSave() {
        Api ada = server.newPlayer("ada");
        String pile = pile(30_000);

        assertThat(ada.post("/api/typing-games", Map.of("mode", "custom", "text", pile(60_000)))
                        .problem(422))
                .contains("30 combining marks");
        server.api()
                .post("/api/players", Map.of("name", pile, "password", Api.PASSWORD))
                .problem(422);
        server.api()
                .post("/api/tokens", Map.of("name", pile, "password", Api.PASSWORD))
                .problem(401);
        server.api()
                .post("/api/tokens", Map.of("name", ada.name(), "password", pile))
                .problem(401);
        ada.post("/api/bomb-games", Map.of("load", pile)).problem(404);
    }

    @Test
    void aNameAndAPasswordThatAreFullOfMarksStillLogIn() {
        var account = Map.of("name", "q" + "\u0301".repeat(31), "password", pile(254));

        server.api().post("/api/players", account).expect(201);
        server.api().post("/api/tokens", account).expect(201);
    }
}
