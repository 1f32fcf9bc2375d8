package dev.typeathon.infra.export;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.tournaments.ApiTournament;
import java.util.List;
import java.util.Map;

/** Makes every type of a tournament's events happen. */
final class TournamentScenario {
    private TournamentScenario() {}

    static void play(Server server) {
        Api organiser = server.operator();
        String group = organiser
                .post("/api/classes", Map.of("name", "Larks"))
                .expect(201)
                .get("id")
                .asText();
        var cup = ApiTournament.create(
                organiser,
                Map.of(
                        "name",
                        "Cup",
                        "teams",
                        List.of("Owls"),
                        "classes",
                        List.of(group),
                        "hideTable",
                        true,
                        "stages",
                        List.of(ApiTournament.raceNamed("Heat"))));
        String heat = cup.open(1);
        Api ada = cup.join(server.newPlayer("ada"), "Owls");
        cup.race(heat, ada);
        await(cup, "phase", "finished");
        organiser.post(cup.route() + "/reveal", Map.of("rank", 1)).expect(204);
        organiser.post(heat + "/grants", Map.of("player", ada.name())).expect(204);
        await(cup, "phase", "playing");
        organiser.post("/api/players/" + ada.name() + "/suspend", Map.of()).expect(204);
        await(cup, "players", "0");
        organiser.post("/api/players/" + ada.name() + "/reinstate", Map.of()).expect(204);
        await(cup, "players", "1");
        cup.remove(ada);
    }

    private static void await(ApiTournament cup, String field, String value) {
        Api.eventually()
                .until(() -> cup.organiser()
                        .get(cup.route())
                        .json()
                        .get(field)
                        .asText()
                        .equals(value));
    }
}
