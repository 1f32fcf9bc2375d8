package dev.typeathon.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.classes.ApiClass;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.tournaments.ApiTournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Fills a server with a little of all that a school does. Every game in it has ended, so no later start adds to it. */
final class SchoolDay {
    static final String ORGANISER = "ada";

    private static final String QUESTIONS = """
            question,answer
            Which city is the capital of Peru?,Cusco
            Which city is the capital of Norway?,Oslo
            """;

    private final Server server;
    private final Api ada;
    private final Api bo;
    private final Api cy;
    private final Api gone;
    private final List<String> routes = new ArrayList<>();

    SchoolDay(Server server) {
        this.server = server;
        ada = server.api().register(ORGANISER);
        server.operator().post("/api/players/ada/promote", Map.of()).expect(204);
        bo = server.newPupil("bo", "Bo Quillfeather");
        cy = server.newPupil("cy", "Cy Marrowgate");
        gone = server.api().register("gone");
    }

    /** Returns the routes that show the organiser what happened. */
    List<String> play() {
        editAPack();
        holdATournament(teachAClass());
        practise();
        reviewAGame();
        gone.send("DELETE", "/api/account", "application/json", new byte[0]).expect(204);
        for (Api player : List.of(ada, bo, cy)) {
            routes.add("/api/players/" + player.name());
            routes.add("/api/players/" + player.name() + "/games");
        }
        routes.addAll(List.of("/api/leaderboards/typing", "/api/leaderboards/bomb", "/api/personal-bests"));
        return routes;
    }

    private void editAPack() {
        ada.send("POST", "/api/packs?kind=questions&name=capitals", "text/csv", QUESTIONS.getBytes(UTF_8))
                .expect(201);
        String pack = "/api/packs/questions/capitals";
        JsonNode items = ada.get(pack + "/items").expect(200).get("items");
        var corrected =
                Map.of("id", items.at("/0/id"), "question", items.at("/0/question"), "answers", List.of("Lima"));
        var added = Map.of("question", "Which city is the capital of Cuba?", "answers", List.of("Havana"));
        ada.post(
                        pack + "/edits",
                        Map.of("edition", 1, "items", List.of(corrected, added), "delete", List.of(items.at("/1/id"))))
                .expect(200);
        routes.add(pack + "/items");
    }

    private ApiClass teachAClass() {
        ApiClass group =
                ApiClass.create(ApiClass.newTeacher(server, "tess"), "Larks").join(bo, cy);
        String assignment = group.assign("Ten words", Map.of("wpm", 20, "accuracy", 99));
        ApiClass.attempt(bo, assignment, text -> "1⌫" + text);
        ApiClass.attempt(bo, assignment);
        ApiClass.attempt(cy, assignment, text -> "1⌫2⌫" + text);
        routes.addAll(List.of(group.path(), group.path() + "/gradebook"));
        return group;
    }

    private void holdATournament(ApiClass group) {
        var stages = List.of(
                ApiTournament.raceNamed("Heat"),
                Map.of("name", "Raid", "game", "bomb"),
                Map.of("name", "Quiz", "game", "trivia", "pack", "capitals", "questions", 1, "seconds", 600));
        var cup = ApiTournament.create(
                ada, Map.of("name", "Cup", "teams", List.of("Owls"), "classes", List.of(group.id()), "stages", stages));
        cup.join(ada, "Owls");
        cup.join(gone, "Owls");
        cup.join(bo, null);
        cup.join(cy, null);

        String heat = cup.open(1);
        cup.race(heat, gone, bo, ada, cy);
        String raid = cup.open(2);
        cup.bombRound(raid, ada, cy, bo, gone);
        String quiz = cup.open(3);
        cup.quiz(quiz, bo, cy, gone, ada);

        Api.eventually()
                .until(() -> ada.get(raid + "/standings").json().findValuesAsText("game").stream()
                        .allMatch(game -> ada.get("/api/games/" + game).json().has("result")));
        Stream.of(cup.route(), heat, raid, quiz).forEach(route -> routes.addAll(List.of(route, route + "/standings")));
        routes.add(quiz + "/trivia/questions/1");
    }

    private void practise() {
        var typist = new ApiTypist(ada);
        typist.play(ApiTypist.TEN_WORDS, text -> "é⌫" + text);
        typist.play(Map.of("mode", "words", "words", 10, "private", true), text -> text);
        typist.play(Map.of("mode", "drill", "keys", "qz", "words", 10), text -> text);

        JsonNode lesson = ada.post("/api/ladder/lessons", Map.of()).expect(201);
        String game = lesson.get("id").asText();
        typist.send(game, 0, typist.keys(lesson.get("text").asText(), 0));
        ada.post("/api/ladder/outcomes", Map.of("game", game)).expect(200);
        routes.add("/api/ladder");
    }

    private void reviewAGame() {
        String review = "/api/games/" + new ApiTypist(cy, 500).play().id() + "/review";
        ada.post(review, Map.of("decision", "void", "reason", "Nobody types so fast."))
                .expect(200);
        routes.add(review);
    }
}
