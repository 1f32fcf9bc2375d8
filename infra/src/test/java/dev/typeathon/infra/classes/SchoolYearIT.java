package dev.typeathon.infra.classes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.Services;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SchoolYearIT {
    private static final String ROSTER = """
            Student,SIS Login ID,Section
            "Byron, Augusta",s1001,7A
            "Quokka, Quentin",s1002,7A
            """;

    private Api teacher;
    private Api stays;
    private ApiClass group;

    @Test
    void aSchoolMovesToPostgresqlWithAllButItsErasedPupil() {
        String postgres = Services.postgres();
        String backup = Scratch.folder("backups").resolve("school.backup").toString();
        List<String> before;
        try (Server old = Server.fresh()) {
            fill(old);
            List<String> traces = erase(old, "s1002");
            before = answers(old);
            assertThat(String.join("\n", before))
                    .contains("Byron, Augusta", "\"passed\"", "dvorak", "\"rung\":1")
                    .doesNotContain(traces);
            assertThat(old.operator().get("/api/export/events.jsonl").text()).doesNotContain(traces);
            old.run("backup", backup).succeeded();
        }

        Program.run("restore", backup, "--database-url", postgres).succeeded();

        try (Server moved = Server.fresh("--database-url", postgres)) {
            Api.eventually().untilAsserted(() -> assertThat(answers(moved)).isEqualTo(before));
            moved.api().get("/api/players/s1001").problem(404);
            teacher.at(moved.url())
                    .post("/api/players/s1001/reset-password", Map.of())
                    .problem(403);
        }
    }

    private void fill(Server server) {
        JsonNode enrolled = server.operator()
                .send("POST", "/api/rosters", "text/csv", ROSTER.getBytes(StandardCharsets.UTF_8))
                .expect(201);
        teacher = ApiClass.newTeacher(server, "tess");
        group = new ApiClass(
                teacher,
                enrolled.at("/classes/0/id").asText(),
                enrolled.at("/classes/0/code").asText());
        server.operator()
                .post(group.path() + "/teachers/" + teacher.name(), Map.of())
                .expect(204);
        group.keepFromVisitors(true);
        String assignment = group.assign("Week 1", Map.of("wpm", 10));
        for (JsonNode slip : enrolled.get("accounts")) {
            String name = slip.get("name").asText();
            server.api()
                    .post(
                            "/api/tokens",
                            Map.of("name", name, "password", slip.get("password"), "newPassword", Api.PASSWORD))
                    .expect(201);
            Api pupil = server.api().logIn(name, Api.PASSWORD);
            teacher.post("/api/assignments/" + assignment + "/allowances/" + name, Map.of("wpm", 5))
                    .expect(204);
            ApiClass.attempt(pupil, assignment);
            pupil.post("/api/account/settings", Map.of("layout", "dvorak")).expect(200);
            climb(pupil);
            stays = stays == null ? pupil : stays;
        }
    }

    private static void climb(Api pupil) {
        JsonNode lesson = pupil.post("/api/ladder/lessons", Map.of()).expect(201);
        String game = lesson.get("id").asText();
        var typist = new ApiTypist(pupil, 900);
        typist.send(game, 0, typist.keys(lesson.get("text").asText(), 0));
        pupil.post("/api/ladder/outcomes", Map.of("game", game)).expect(200);
    }

    /** @return what would give the pupil away */
    private List<String> erase(Server server, String name) {
        String game = teacher.get(group.path() + "/gradebook")
                .expect(200)
                .at("/rows/1/assignments/0/game")
                .asText();
        assertThat(game).isNotEmpty();
        server.operator()
                .send("DELETE", "/api/players/" + name, "application/json", new byte[0])
                .expect(204);
        assertThat(server.operator().get("/api/export/events.jsonl").text().lines())
                .filteredOn(line -> line.contains("ladder-climbed"))
                .hasSize(1);
        return List.of(name, "Quokka", game);
    }

    private List<String> answers(Server server) {
        Api teaching = teacher.at(server.url());
        Api learning = stays.at(server.url());
        return List.of(
                teaching.get(group.path()).text(),
                teaching.get(group.path() + "/gradebook").text(),
                teaching.get(group.path() + "/gradebook.csv").text(),
                learning.get("/api/assignments").text(),
                learning.get("/api/account/settings").text(),
                learning.get("/api/ladder").text());
    }
}
