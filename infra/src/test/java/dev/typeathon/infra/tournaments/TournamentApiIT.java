package dev.typeathon.infra.tournaments;

import static dev.typeathon.infra.tournaments.ApiTournament.admitting;
import static dev.typeathon.infra.tournaments.ApiTournament.raceNamed;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.bots.VaadinPage;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TournamentApiIT {
    private static final Map<String, Object> HEAT = raceNamed("Heat");

    private final Server server = Server.shared();
    private final Api organiser = server.operator();
    private final Instant began = Instant.now();

    @Test
    void twoHeatsAFinalABombRoundAndAQuizGiveOneWinnerAndOneWinningTeam() {
        String pack = publishQuestions("question,answer\nThe capital of Peru?,Lima\n");
        var cup = ApiTournament.create(
                organiser,
                Map.of(
                        "name",
                        "Cup",
                        "teams",
                        List.of("Owls", "=Larks"),
                        "hideTable",
                        true,
                        "stages",
                        List.of(
                                admitting(Map.of("teams", List.of("owls")), HEAT),
                                admitting(Map.of("teams", List.of("=Larks")), HEAT),
                                admitting(Map.of("top", 1, "of", List.of(1, 2)), raceNamed("Final")),
                                Map.of("name", "Bombs", "game", "bomb"),
                                Map.of(
                                        "name",
                                        "Quiz",
                                        "game",
                                        "trivia",
                                        "pack",
                                        pack,
                                        "questions",
                                        1,
                                        "seconds",
                                        60))));
        Api ada = cup.join(server.newPlayer("ada"), "OWLS");
        Api cyd = cup.join(server.newPlayer("cyd"), "=Larks");
        Api dot = cup.join(server.newPlayer("dot"), "=Larks");

        String heat = cup.open(1);
        assertThat(cup.open(1)).isEqualTo(heat);
        assertThat(cup.next(2).problem(409)).contains("Stage 1 (Heat) has no result");
        assertThat(cyd.post(heat + "/join", Map.of()).problem(403)).contains("stage of a tournament");
        ada.post(heat + "/join", Map.of()).expect(204);
        Api bob = cup.join(server.newPlayer("bob"), "Owls");
        assertThat(Stream.of(bob, cyd)
                        .map(player -> player.get(cup.route())
                                .json()
                                .at("/you/admitted")
                                .asBoolean()))
                .containsExactly(true, false);
        cup.race(heat, ada, bob);
        assertThat(points(cup.standings())).containsExactly(100, 80, 0, 0);

        cup.race(cup.open(2), cyd, dot);
        String decider = cup.open(3);
        assertThat(organiser.get(decider + "/standings").json().findValuesAsText("name"))
                .containsExactly(ada.name(), cyd.name());
        String won = cup.race(decider, cyd, ada).get(0);
        cup.bombRound(cup.open(4), bob, cyd, ada, dot);
        cup.quiz(cup.open(5), ada, dot, cyd, bob);

        assertThat(names(cup.standings())).containsExactly(ada.name(), cyd.name(), bob.name(), dot.name());
        assertThat(points(cup.standings())).containsExactly(340, 340, 230, 210);
        assertThat(cup.standings().get("teams").toString()).isEqualTo("""
                [{"rank":1,"name":"Owls","points":570},{"rank":2,"name":"=Larks","points":550}]""");
        assertThat(ada.get(cup.route()).json().get("phase").asText()).isEqualTo("finished");
        isRevealedFromTheBottom(cup, ada, dot);

        review(won, "void");
        assertThat(points(cup.standings())).containsExactly(360, 240, 230, 210);
        review(won, "restore");
        cup.remove(ada);
        assertThat(points(cup.standings())).containsExactly(360, 260, 240);
        assertThat(bob.get(cup.route() + "/standings.csv")
                        .text()
                        .lines()
                        .skip(1)
                        .findFirst())
                .contains("1,%s,,'=Larks,360,1,600,,,1,100,1,100,2,80,2,80".formatted(cyd.name()));
    }

    @Test
    void badInputIsToldWhyAndStoresNothing() {
        var cup = ApiTournament.create(
                organiser, Map.of("name", "Cup", "teams", List.of("Owls"), "stages", List.of(HEAT, HEAT)));
        Api ada = server.newPlayer("ada");
        long stored = storedEvents();

        Map.of(
                        Collections.nCopies(21, HEAT), "1 to 20 stages",
                        List.of(admitting(Map.of("top", 3, "of", List.of(2)), HEAT), HEAT), "only from earlier stages",
                        List.of(admitting(Map.of("teams", List.of("Crows")), HEAT)), "no team \"Crows\"",
                        List.of(HEAT, Map.of("name", "Quiz", "game", "trivia", "pack", "gone")), "Stage 2 (Quiz)",
                        List.of(HEAT, Map.of("name", "Chess", "game", "chess")), "Stage 2",
                        List.of(Map.of("game", "bomb")), "Stage 1 needs a name",
                        Arrays.asList(HEAT, null), "null")
                .forEach((stages, cause) -> assertThat(organiser
                                .post("/api/tournaments", Map.of("name", "Cup", "stages", stages))
                                .problem(422))
                        .contains(cause));
        assertThat(ada.post(cup.route() + "/join", Map.of("team", "Crows")).problem(422))
                .contains("The teams are: Owls.");
        assertThat(cup.next(2).problem(409)).contains("next stage is stage 1");
        assertThat(cup.next(3).problem(422)).contains("no stage 3");
        assertThat(organiser.post(cup.route() + "/next", Map.of()).problem(422)).contains("stage");
        assertThat(organiser.post(cup.route() + "/reveal", Map.of("rank", 1)).problem(409))
                .contains("last stage");
        ada.post(cup.route() + "/next", Map.of("stage", 1)).problem(403);
        ada.get("/api/contests/" + cup.code()).problem(404);
        ada.get("/api/tournaments/NOSUCH").problem(404);

        assertThat(storedEvents()).isEqualTo(stored);
        ada.post(cup.route().toLowerCase(Locale.ROOT) + "/join", "").expect(204);
        assertThat(organiser.get("/api/tournaments").expect(200).get("rows")).anySatisfy(row -> {
            assertThat(row.get("code").asText()).isEqualTo(cup.code());
            assertThat(row.get("players").asInt()).isEqualTo(1);
        });
    }

    @Test
    void neitherARetiredPackNorAnUnplayedStageHoldsTheEveningUp() {
        String pack = publishQuestions("question,answer\nThe capital of Peru?,Lima\n");
        String other = publishQuestions("question,answer\nThe capital of Chile?,Santiago\n");
        var cup = ApiTournament.create(
                organiser,
                Map.of(
                        "name",
                        "Cup",
                        "stages",
                        List.of(
                                Map.of("name", "Quiz", "game", "trivia", "pack", pack),
                                Map.of("name", "Bombs", "game", "bomb"),
                                HEAT,
                                admitting(
                                        Map.of("top", 3, "of", List.of(1, 2)),
                                        Map.of("name", "Final", "game", "trivia")))));
        cup.join(server.newPlayer("ada"), null);
        organiser
                .send("DELETE", "/api/packs/questions/" + pack, "application/json", new byte[0])
                .expect(204);

        assertThat(cup.next(1).problem(409)).contains("Stage 1 (Quiz) cannot open", pack);
        assertThat(organiser.get(cup.route()).json().get("phase").asText()).isEqualTo("lobby");
        organiser.post(cup.route() + "/next", Map.of("stage", 1, "pack", other)).expect(204);
        organiser.post(cup.open(1) + "/close", Map.of()).expect(204);
        organiser.post(cup.open(2) + "/close", Map.of()).expect(204);
        organiser.post(cup.open(3) + "/cancel", Map.of()).expect(204);
        cup.open(4);

        Api.eventually()
                .until(() ->
                        organiser.get(cup.route()).json().get("phase").asText().equals("finished"));
        assertThat(points(cup.standings())).containsExactly(0);
    }

    @Test
    void aFullNameIsForOrganisersAndForItsOwnCertificate() throws IOException {
        var cup = ApiTournament.create(organiser, Map.of("name", "Cup", "stages", List.of(HEAT)));
        Api pupil = cup.join(server.newPupil("pupil", "Pupil One"), null);
        Api rival = cup.join(server.newPlayer("bob"), null);
        cup.race(cup.open(1), pupil, rival);

        for (String table : List.of(cup.route() + "/standings", cup.route() + "/standings.csv")) {
            assertThat(organiser.get(table).text()).contains("Pupil One");
            assertThat(List.of(rival.get(table), organiser.get(table + "?public=true")))
                    .allSatisfy(reply ->
                            assertThat(reply.text()).contains(pupil.name()).doesNotContain("Pupil One"));
        }
        String all = "tournaments/%s/certificates".formatted(cup.code());
        String pupils = all + "/" + pupil.name();
        assertThat(page(organiser, all)).contains("Pupil One", rival.name());
        assertThat(page(pupil, pupils)).contains("Pupil One", "1st place of 2");
        assertThat(page(rival, all)).contains("2nd place of 2").doesNotContain("Pupil One");
        assertThat(page(rival, pupils)).contains("for its player").doesNotContain("Pupil One");
    }

    private String page(Api reader, String route) throws IOException {
        VaadinPage page = VaadinPage.open(server.url(), route, List.of("Authorization: Bearer " + reader.token()));
        page.connection().close();
        return page.view();
    }

    private void isRevealedFromTheBottom(ApiTournament cup, Api winner, Api last) {
        String standings = cup.route() + "/standings";
        String nothing = """
                {"players":[],"teams":[],"hidden":true,"unrevealed":4,"total":0}""";
        assertThat(winner.get(standings).text()).isEqualTo(nothing);
        assertThat(organiser.get(standings + "?public=true").text()).isEqualTo(nothing);

        organiser.post(cup.route() + "/reveal", Map.of("rank", 4)).expect(204);
        assertThat(names(winner.get(standings).json())).containsExactly(last.name());
        assertThat(winner.get(standings + ".csv").text()).contains(last.name()).doesNotContain(winner.name(), "550");
        assertThat(winner.get(cup.route()).json().get("you").fieldNames())
                .toIterable()
                .containsExactly("team", "admitted");
        assertThat(last.get(cup.route()).json().at("/you/rank").asInt()).isEqualTo(4);

        organiser.post(cup.route() + "/reveal", Map.of("rank", 1)).expect(204);
        assertThat(server.api().get(standings).json()).isEqualTo(cup.standings());
    }

    private void review(String game, String decision) {
        organiser
                .post("/api/games/" + game + "/review", Map.of("decision", decision, "reason", "A trial."))
                .expect(200);
    }

    private long storedEvents() {
        return organiser
                .get("/api/export/events.jsonl?since=" + began)
                .text()
                .lines()
                .filter(line -> line.contains("typeathon.tournament."))
                .count();
    }

    private String publishQuestions(String file) {
        String name = Api.unique("pack");
        organiser
                .send(
                        "POST",
                        "/api/packs?kind=questions&name=" + name,
                        "text/plain",
                        file.getBytes(StandardCharsets.UTF_8))
                .expect(201);
        return name;
    }

    private static List<String> names(JsonNode standings) {
        return standings.get("players").findValuesAsText("name");
    }

    private static List<Integer> points(JsonNode standings) {
        return standings
                .get("players")
                .valueStream()
                .map(row -> row.get("points").asInt())
                .toList();
    }
}
