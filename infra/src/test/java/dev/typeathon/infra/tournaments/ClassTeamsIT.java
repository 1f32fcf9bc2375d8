package dev.typeathon.infra.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClassTeamsIT {
    private final Server server = Server.shared();
    private final Api organiser = server.operator();

    @Test
    void aPupilPlaysForTheirClassAndNobodyElseCan() {
        JsonNode owls = newClass("Owls");
        JsonNode larks = newClass("Larks");
        Api ada = pupilOf("ada", owls);
        Api bob = pupilOf("bob", owls, larks);
        Api cy = pupilOf("cy");
        var cup = ApiTournament.create(
                organiser,
                Map.of(
                        "name",
                        "Cup",
                        "teams",
                        List.of("Staff"),
                        "classes",
                        List.of(owls.get("id"), larks.get("id")),
                        "stages",
                        List.of(ApiTournament.raceNamed("Heat"))));

        cup.join(ada, null);
        cup.join(bob, "larks");
        cup.join(bob, null);
        assertThat(cy.post(cup.route() + "/join", Map.of("team", "Owls")).problem(403))
                .isEqualTo("The team Owls is for the pupils of that class.");
        cup.join(cy, null);
        cup.race(cup.open(1), bob, ada, cy);

        Api.eventually()
                .untilAsserted(() -> assertThat(cup.standings().get("players"))
                        .extracting(row -> row.path("team").asText())
                        .containsExactly("Larks", "Owls", ""));
        assertThat(cup.standings().get("teams").findValuesAsText("name")).containsExactly("Larks", "Owls", "Staff");
    }

    @Test
    void aClassThatIsNotThereOrHasATeamsNameIsRefused() {
        var stages = List.of(ApiTournament.raceNamed("Heat"));
        var unknown = Map.of("name", "Cup", "classes", List.of("l-none"), "stages", stages);
        var twice = Map.of(
                "name",
                "Cup",
                "teams",
                List.of("owls"),
                "classes",
                List.of(newClass("Owls").get("id")),
                "stages",
                stages);

        assertThat(organiser.post("/api/tournaments", unknown).problem(404)).contains("no such class");
        assertThat(organiser.post("/api/tournaments", twice).problem(422)).contains("listed twice");
    }

    @Test
    void anOrganiserTicksAClassAndItsPupilNeedNotChoose() {
        String name = Api.unique("Wrens");
        Api ada = pupilOf("ada", newClass(name));
        try (var desk = new Chromium(server).logIn(server.newOrganiser("olga"));
                var phone = Chromium.phone(server).logIn(ada)) {
            desk.open("/admin/tournaments");
            desk.button("The classic evening").click();
            desk.page().waitForURL("**ready=classic**");
            desk.field(name).check();
            desk.screenshots("tournament-class-teams");
            desk.button("Create tournament").click();
            desk.page().waitForURL("**/tournaments/Z*");

            phone.open(URI.create(desk.page().url()).getPath());
            phone.button("Join").click();
            phone.sees("You are in, for team " + name);
        }
    }

    private JsonNode newClass(String name) {
        return organiser.post("/api/classes", Map.of("name", name)).expect(201);
    }

    private Api pupilOf(String name, JsonNode... classes) {
        Api pupil = server.newPlayer(name);
        for (JsonNode group : classes) {
            pupil.post("/api/classes/join", Map.of("code", group.get("code"))).expect(204);
        }
        return pupil;
    }
}
