package dev.typeathon.infra.content;

import static dev.typeathon.infra.content.PackFiles.utf8;
import static dev.typeathon.infra.content.PackFiles.zip;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.content.reading.Limits;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Program.Outcome;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PacksIT {
    private final Server server = Server.shared();
    private final Api operator = server.operator();
    private final String name = Api.unique("pack");

    @Test
    void importedWordsAreTypedAndTheirGameOutlivesThePack() {
        Path file = Scratch.write(Scratch.folder("words").resolve("words.txt"), "über\nдом\n猫\n");
        Api player = server.newPlayer("linguist");
        Map<String, Object> order = Map.of("mode", "words", "words", 10, "pack", name);

        assertThat(server.run("content", "import", "--kind", "words", "--name", name, file.toString())
                        .succeeded())
                .contains(name, "3");
        JsonNode game = player.post("/api/typing-games", order).expect(201);
        retire("words", name).expect(204);

        assertThat(game.get("text").asText().split(" ")).isSubsetOf("über", "дом", "猫");
        assertThat(player.get("/api/games/" + game.get("id").asText()).text())
                .contains(game.get("text").asText());
        assertThat(player.post("/api/typing-games", order).problem(404)).contains(name);
    }

    @Test
    void aPackForContestsOnlyCannotBePlayedAloneInAnyEditionUntilItIsOpened() {
        String questions = "question,answer\nThe capital of Peru?,Lima\n";
        Path file = Scratch.write(Scratch.folder("quiz").resolve("q.csv"), questions);
        Api player = server.newPlayer("swot");
        String rule = "/api/packs/questions/" + name + "/contests-only";

        assertThat(server.run(
                                "content",
                                "import",
                                "--kind",
                                "questions",
                                "--name",
                                name,
                                "--contests-only",
                                file.toString())
                        .succeeded())
                .contains("for contests only");
        isKeptFrom(player);
        assertThat(operator.get("/api/packs").text()).contains(name);

        retire("questions", name).expect(204);
        assertThat(publish(operator, "questions", name, PackFiles.utf8(questions))
                        .expect(201)
                        .get("contestsOnly")
                        .asBoolean())
                .isTrue();
        isKeptFrom(player);

        player.send("DELETE", rule, "application/json", new byte[0]).expect(403);
        operator.send("DELETE", rule, "application/json", new byte[0]).expect(204);
        player.post("/api/trivia-games", Map.of("pack", name)).expect(201);

        operator.post(rule, Map.of()).expect(204);
        isKeptFrom(player);
        retire("questions", name).expect(204);
    }

    private void isKeptFrom(Api player) {
        assertThat(player.post("/api/trivia-games", Map.of("pack", name.toUpperCase(Locale.ROOT)))
                        .problem(403))
                .contains("kept for contests");
        player.get("/api/trivia-games/poster?pack=" + name).expect(403);
        assertThat(player.get("/api/packs").text()).doesNotContain(name);
    }

    @Test
    void onlyAnOrganisersOwnQuestionsCanBeKeptForContests() {
        assertThat(operator.post("/api/packs/questions/music/contests-only", Map.of())
                        .problem(409))
                .contains("comes with the program");
        assertThat(operator.post("/api/packs/questions/" + name + "/contests-only", Map.of())
                        .problem(404))
                .contains(name);
        assertThat(publish(operator, "words", name + "&contestsOnly=true", PackFiles.utf8("uno dos"))
                        .problem(422))
                .contains("Only a pack of questions");
        assertThat(operator.get("/api/packs").text()).doesNotContain(name);
    }

    @Test
    void aFailedImportChangesNothingUnlessItsErrorsAreSkipped() {
        String picture = PackFiles.newPicture();
        String address = "/media/" + Sha256.hex(picture);
        byte[] file = zip(Map.of("q.csv", "question,answer,media\nRound?,yes,p.svg\nUnanswered?,,", "p.svg", picture));

        JsonNode refusal = publish(operator, "questions", name, file).expect(422);
        assertThat(refusal.get("detail").asText()).contains("line 3");
        assertThat(refusal.at("/problems/0/severity").asText()).isEqualTo("error");
        assertThat(server.api().get("/api/packs").text()).contains("computing").doesNotContain(name);
        assertThat(server.api().get(address).status()).isEqualTo(404);

        assertThat(publish(operator, "questions", name + "&skipErrors=true", file)
                        .expect(201)
                        .get("size")
                        .asInt())
                .isEqualTo(1);
        Api.Reply served = server.api().get(address);
        assertThat(served.text()).isEqualTo(picture);
        assertThat(served.header("Content-Type")).startsWith("image/svg+xml");
        assertThat(served.header("Content-Security-Policy")).contains("default-src 'none'", "sandbox");
        retire("questions", name).expect(204);
    }

    @Test
    void theCommandListsEveryErrorAndImportsNothing() {
        Path file = Scratch.write(Scratch.folder("quiz").resolve("q.csv"), "question,answer\nOne?,\nTwo?,2\nThree?,\n");

        Outcome outcome = server.run("content", "import", "--kind", "questions", "--name", name, file.toString());

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("line 2: error", "line 4: error", "--skip-errors");
        assertThat(server.api().get("/api/packs?kind=questions").text()).doesNotContain(name);
    }

    @Test
    void everyTemplateCanBePublishedAsItIs() {
        for (PackKind kind : PackKind.values()) {
            byte[] template =
                    utf8(operator.get("/api/pack-templates/" + kind.label()).text());

            assertThat(publish(operator, kind.label(), name, template)
                            .expect(201)
                            .get("problems"))
                    .isEmpty();
            retire(kind.label(), name).expect(204);
        }
    }

    @Test
    void eachRefusalNamesItsCause() {
        byte[] words = utf8("sol");

        publish(server.api(), "words", name, words).expect(401);
        publish(server.newPlayer("pupil"), "words", name, words).expect(403);
        assertThat(publish(operator, "songs", name, words).problem(422)).contains("kind");
        assertThat(publish(operator, "words", "a%2Fb", words).problem(422)).contains("name");
        assertThat(publish(operator, "words", "English-200", words).problem(409))
                .contains("comes with the program");
        assertThat(publish(operator, "questions", name + "&host=nobody", utf8("a\tb"))
                        .problem(404))
                .contains("nobody");
        assertThat(operator.send(
                                "POST",
                                "/api/packs?kind=words&name=" + name,
                                "application/x-www-form-urlencoded",
                                words)
                        .problem(422))
                .contains("Content-Type");
        assertThat(publish(operator, "words", name, new byte[Limits.MOST_BYTES + 1])
                        .problem(413))
                .contains("20 MB");
        assertThat(retire("words", name).problem(404)).contains(name);
        assertThat(retire("questions", "music").problem(409)).contains("cannot be retired");
    }

    @Test
    void aPacksLigaturesAreSpelledOutInEveryTextMadeFromIt() {
        String name = Api.unique("set");
        publish(operator, "quotes", name, "The ﬁrst ﬂight was late…\n".getBytes(StandardCharsets.UTF_8))
                .expect(201);
        publish(
                        operator,
                        "words",
                        name,
                        IntStream.range(0, 26)
                                .mapToObj(at -> "ﬁ" + (char) ('a' + at))
                                .collect(Collectors.joining("\n"))
                                .getBytes(StandardCharsets.UTF_8))
                .expect(201);
        Api ada = server.newPlayer("Ada");
        Function<String, String> textOf = mode -> ada.post("/api/typing-games", Map.of("mode", mode, "pack", name))
                .expect(201)
                .get("text")
                .asText();

        assertThat(textOf.apply("quote")).isEqualTo("The first flight was late...");
        assertThat(Stream.of("timed", "words", "correction").map(textOf))
                .allMatch(text -> text.matches("[a-z ]+") && text.startsWith("fi"));
    }

    private static Api.Reply publish(Api caller, String kind, String nameAndMore, byte[] file) {
        return caller.send(
                "POST", "/api/packs?kind=%s&name=%s".formatted(kind, nameAndMore), "application/octet-stream", file);
    }

    private Api.Reply retire(String kind, String pack) {
        return operator.send("DELETE", "/api/packs/%s/%s".formatted(kind, pack), "application/json", new byte[0]);
    }
}
