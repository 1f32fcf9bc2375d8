package dev.typeathon.infra.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.Sha256;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.tournaments.ApiTournament;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EditRoutesIT {
    private static final String CAPITALS = "question,answer\nThe capital of Peru?,Lina\n";
    private static final Map<String, Object> MENDED =
            Map.of("id", 1, "question", "The capital of Peru?", "answers", List.of("Lima"));

    private final Server server = Server.shared();
    private final Api operator = server.operator();
    private final String name = Api.unique("Capitals");
    private final String route = "/api/packs/questions/" + name;

    @Test
    void aGameAndAQuizThatWereDealtBeforeAnEditGoOnAsTheyWere() {
        upload("", CAPITALS).expect(201);
        Api ada = server.newPlayer("Ada");
        String game = ada.post("/api/trivia-games", Map.of("pack", name))
                .expect(201)
                .get("id")
                .asText();
        String quiz = "/api/contests/"
                + operator.post("/api/contests", Map.of("name", "Quiz", "game", "trivia", "pack", name))
                        .expect(201)
                        .get("code")
                        .asText();
        ada.post(quiz + "/join", Map.of()).expect(204);

        var other = Map.of("id", 1, "question", "The capital of Cuba?", "answers", List.of("Havana"));
        edit(Map.of("edition", 1, "items", List.of(other))).expect(200);

        String moves = "/api/trivia-games/" + game + "/moves";
        ada.post(moves, Map.of("turn", 0, "move", "bet", "amount", 10)).expect(200);
        assertThat(ada.post(moves, Map.of("turn", 1, "move", "answer", "text", "Lina"))
                        .expect(200)
                        .at("/last/right")
                        .asBoolean())
                .isTrue();
        operator.post(quiz + "/start", Map.of());
        Api.eventually()
                .untilAsserted(
                        () -> assertThat(ada.get(quiz + "/trivia").text()).contains("Peru"));
        assertThat(ada.post("/api/trivia-games", Map.of("pack", name)).text()).contains("Cuba");
        Api.eventually()
                .untilAsserted(() -> assertThat(ada.get("/api/leaderboards/trivia?pack=" + name)
                                .json()
                                .at("/rows/0/score")
                                .asInt())
                        .isEqualTo(1_010));
    }

    @Test
    void aTournamentsStagesOpenOnWhatEditsHaveLeft() {
        upload("", CAPITALS + "The capital of Chile?,Santiago\n").expect(201);
        String quotes = "/api/packs/quotes/" + name + "/edits";
        var brief = Map.of("text", "Slow and steady.");
        operator.post("/api/packs/quotes", Map.of("name", name)).expect(201);
        operator.post(quotes, Map.of("edition", 1, "items", List.of(brief, Map.of("text", "On and on. ".repeat(40)))))
                .expect(200);
        var stages = List.of(
                Map.of("name", "Quiz", "game", "trivia", "pack", name, "questions", 2),
                Map.of("name", "Heat", "game", "typing", "mode", "quote", "length", "short", "pack", name));
        var cup = ApiTournament.create(operator, Map.of("name", "Cup", "stages", stages));
        cup.join(server.newPlayer("Ada"), null);
        edit(Map.of("edition", 1, "delete", List.of(1))).expect(200);
        operator.post(quotes, Map.of("edition", 2, "delete", List.of(1))).expect(200);

        operator.post(cup.open(1) + "/close", Map.of()).expect(204);
        Api.eventually()
                .untilAsserted(() -> assertThat(cup.next(2).problem(409)).contains("no short quote", "Edit its pack"));
        operator.post(quotes, Map.of("edition", 3, "items", List.of(brief))).expect(200);
        cup.next(2).expect(204);
    }

    @Test
    void itemsAreReadEditedWithTheirMediaAndSearched() {
        upload("", CAPITALS).expect(201);
        String picture = PackFiles.newPicture();
        String address = "/media/" + Sha256.hex(picture);
        var shape = Map.of(
                "question", "Which shape?", "answers", List.of("Circle"), "wrong", List.of("Square"), "media", address);
        List<String> files = List.of(Base64.getEncoder().encodeToString(PackFiles.utf8(picture)));

        assertThat(edit(Map.of("edition", 1, "items", List.of(shape, shape), "files", files))
                        .problem(422))
                .contains("already holds");
        server.api().get(address).expect(404);
        assertThat(edit(Map.of("edition", 1, "items", List.of(MENDED, shape), "files", files))
                        .text())
                .isEqualTo("{\"edition\":2,\"size\":2,\"changed\":true,\"added\":[2],\"merged\":false}");

        assertThat(server.api().get(address).header("Content-Type")).startsWith("image/svg+xml");
        assertThat(operator.get(route + "/items?search=SQUARE").expect(200).findValuesAsText("media"))
                .containsExactly(address);
        assertThat(operator.get(route + "/items?limit=1&offset=1").expect(200).findValuesAsText("id"))
                .containsExactly("2");
        assertThat(edit(Map.of("edition", 1, "delete", List.of(1)))
                        .expect(409)
                        .get("edition")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aFaultyEditIsRefusedWithItsCause() {
        assertThat(edit(Map.of("edition", 1)).problem(404)).contains("no pack of questions named " + name);
        upload("", CAPITALS).expect(201);

        assertThat(edit(Map.of("items", List.of(MENDED))).problem(422)).contains("edition");
        assertThat(edit(Map.of("edition", 5)).problem(422)).contains("no edition 5");
        assertThat(edit(Map.of("edition", 1, "delete", List.of(9))).problem(404))
                .contains("no item 9");
        assertThat(edit(Map.of("edition", 1, "items", List.of(Map.of("word", "cat"))))
                        .problem(422))
                .contains("\"question\"");
        assertThat(edit(Map.of("edition", 1, "files", List.of("%"))).problem(422))
                .contains("base64");
        assertThat(edit("{\"edition\":1,\"delete\":[null]}").status()).isIn(400, 422);
        assertThat(operator.post("/api/packs/questions/music/edits", Map.of("edition", 1))
                        .problem(409))
                .contains("Make a copy");
        assertThat(operator.post("/api/packs/questions", Map.of()).problem(422)).contains("name");
        assertThat(operator.get(route + "/items").expect(200).get("edition").asInt())
                .isEqualTo(1);
    }

    @Test
    void aFileReplacesAPackOnlyWhenAskedToAndTheSameFileChangesNothing() throws IOException {
        upload("&replace=true", CAPITALS).expect(404);
        upload("&contestsOnly=true", CAPITALS).expect(201);
        Path file =
                Files.writeString(Scratch.folder("replace").resolve("capitals.csv"), CAPITALS.replace("Lina", "Lima"));

        for (int twice = 0; twice < 2; twice++) {
            assertThat(server.run(
                                    "content",
                                    "import",
                                    "--kind",
                                    "questions",
                                    "--name",
                                    name,
                                    "--replace",
                                    file.toString())
                            .out())
                    .contains("Replaced the questions pack", "for contests only");
        }

        JsonNode pack = operator.get(route + "/items").expect(200);
        assertThat(pack.get("edition").asInt()).isEqualTo(2);
        assertThat(pack.at("/items/0/answers/0").asText()).isEqualTo("Lima");
        upload("&replace=true&edition=1", CAPITALS).expect(409);
        assertThat(operator.post("/api/packs/questions", Map.of("name", name + " 2", "copyOf", name))
                        .expect(201)
                        .get("contestsOnly")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void anEditedCopyIsDownloadedAndPutBackWithoutAChange() throws IOException {
        operator.post("/api/packs/questions", Map.of("name", name, "copyOf", "music"))
                .expect(201);
        var odd = Map.of("id", 2, "question", "=\"a, b\"?", "answers", List.of("a|b", "2.0"));
        edit(Map.of("edition", 1, "items", List.of(odd), "delete", List.of(1))).expect(200);
        URLConnection download =
                URI.create(server.url() + route + "/download").toURL().openConnection();
        download.setRequestProperty("Authorization", "Bearer " + operator.token());

        try (InputStream zip = download.getInputStream()) {
            operator.send(
                            "POST",
                            "/api/packs?kind=questions&replace=true&name=" + name,
                            "application/zip",
                            zip.readAllBytes())
                    .expect(201);
        }

        assertThat(operator.get(route + "/items").expect(200).get("edition").asInt())
                .isEqualTo(2);
    }

    private Api.Reply upload(String options, String csv) {
        return operator.send(
                "POST", "/api/packs?kind=questions&name=" + name + options, "text/csv", PackFiles.utf8(csv));
    }

    private Api.Reply edit(Object body) {
        return operator.post(route + "/edits", body);
    }
}
