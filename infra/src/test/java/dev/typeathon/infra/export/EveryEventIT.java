package dev.typeathon.infra.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.players.NameGuest;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Makes every type of event happen, and holds what is exported to the schemas that are served. */
@Tag("slow")
class EveryEventIT {

    private final Server server = Server.shared();
    private final Api operator = server.operator();
    private final Api ada = server.newPlayer("ada");

    @Test
    void aRealEventOfEveryTypeFitsItsSchema() throws IOException {
        Instant began = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        String bomb = bombGames();
        bombRound();
        playersLife();
        typingGamesAndReviews();
        settingsAndNumbers();
        ada.post("/api/today/attempts", Map.of()).expect(201);
        triviaGames();
        QuizEvents.happen(server, ada);
        ClassEvents.happen(server, ada);
        PracticeEvents.happen(ada);
        packs();
        editedPack();
        contests();
        TournamentScenario.play(server);
        raceAmongFriends();
        until200("/api/games/" + bomb + "/input", Map.of("from", 6, "keys", List.of(), "clock", 10_000));

        Map<String, Schema> schemas = servedSchemas();
        var unseen = new HashSet<>(schemas.keySet());
        for (String line : operator.get("/api/export/events.jsonl?since=" + began)
                .text()
                .lines()
                .toList()) {
            JsonNode event = Api.JSON.readTree(line);
            String type = event.get("type").asText();
            assertThat(schemas.get(type).validate(event.get("data"))).as(line).isEmpty();
            unseen.remove(type);
        }

        for (String line : operator.get("/api/export/events.jsonl?pseudonymous=true&since=" + began)
                .text()
                .lines()
                .toList()) {
            JsonNode event = Api.JSON.readTree(line);
            assertThat(schemas.get(event.get("type").asText()).validate(event.get("data")))
                    .as(line)
                    .isEmpty();
            assertThat(line).doesNotContain(ada.name());
        }

        assertThat(schemas).hasSameSizeAs(EventCatalogue.all());
        assertThat(unseen).as("types that nothing here makes happen").isEmpty();
        server.api().get("/api/schemas/typeathon.typing.key-pressed.v0.json").problem(404);
    }

    private Map<String, Schema> servedSchemas() {
        SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
        return server.api()
                .get("/api/schemas/")
                .expect(200)
                .get("schemas")
                .valueStream()
                .collect(Collectors.toMap(
                        entry -> entry.get("type").asText(),
                        entry -> registry.getSchema(
                                server.api().get(entry.get("url").asText()).expect(200))));
    }

    private void playersLife() {
        server.newPlayer("gone")
                .send("DELETE", "/api/account", "application/json", new byte[0])
                .expect(204);
        String id = StreamIds.random(StreamIds.PLAYER);
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            var commands = AggregateCatalogue.commands(store.events(), false, List.of(store.accounts()));
            commands.send(new PlayerCommand.Register(id, new PlayerName(Api.unique("bo")), "first"));
            commands.send(new PlayerCommand.ClaimGuest(id, StreamIds.random(StreamIds.GUEST)));
            commands.send(new PlayerCommand.ResetPassword(id, "second"));
            commands.send(new PlayerCommand.Rename(id, new PlayerName(Api.unique("cy"))));
            commands.send(new PlayerCommand.SetSuspended(id, true));
            commands.send(new PlayerCommand.SetSuspended(id, false));
            commands.send(new PlayerCommand.SetOrganiser(id, true));

            commands.send(new PlayerCommand.SetOrganiser(id, false));
        }
    }

    private void settingsAndNumbers() {
        ada.post("/api/account/settings", Map.of("theme", "contrast")).expect(200);
        ada.post("/api/typing-games", Map.of("mode", "words", "numbers", true)).expect(201);
    }

    private void typingGamesAndReviews() {
        String tooFast = new ApiTypist(ada, 500)
                .play(Map.of("mode", "words", "words", 25), text -> "1⌫" + text)
                .id();
        for (String decision : List.of("accept", "void", "restore", "void")) {
            operator.post("/api/games/" + tooFast + "/review", Map.of("decision", decision, "reason", "A trial."))
                    .expect(200);
        }
        abandon(ada.post("/api/typing-games", Map.of("mode", "quote", "private", true))
                .expect(201));
    }

    /** Returns a game whose second bomb is falling. */
    private String bombGames() {
        JsonNode game = ada.post("/api/bomb-games", Map.of()).expect(201);
        String id = game.get("id").asText();
        var keys = new ArrayList<List<?>>(List.of(List.of(100, "é")));
        game.at("/codes/0").asText().chars().forEach(letter -> keys.add(List.of(200, Character.toString(letter))));
        keys.add(List.of(500, "pause"));
        until200("/api/games/" + id + "/input", Map.of("from", 0, "keys", keys));
        ada.post("/api/bomb-games/" + id + "/saves", Map.of("name", "one", "from", keys.size()))
                .expect(201);
        until200("/api/games/" + id + "/input", Map.of("from", keys.size(), "keys", List.of(List.of(500, "resume"))));
        abandon(ada.post("/api/bomb-games", Map.of("load", "one")).expect(201));
        return id;
    }

    /** It is stopped before the first bomb lands, and its page stays silent. */
    private void bombRound() {
        String round = contest(Map.of("name", "Raid", "game", "bomb"));
        operator.post(round + "/start", Map.of()).expect(204);
        ada.post(round + "/attempts", Map.of()).expect(201);
        Api.eventually().until(() -> ada.get(round).json().get("phase").asText().equals("racing"));
        operator.post(round + "/stop", Map.of()).expect(204);
        Api.eventually().until(() -> ada.get(round).json().get("phase").asText().equals("finished"));
    }

    private void triviaGames() {
        String pack = publish("questions", "question,answer\nThe capital of Peru?,Lima\nAnd of Norway?,Oslo\n");
        JsonNode table = ada.post("/api/trivia-games", Map.of("pack", pack, "players", 2))
                .expect(201);
        table = move(table, Map.of("move", "buzz", "seat", 1));
        table = move(table, Map.of("move", "bet", "amount", 10));
        table = move(table, Map.of("move", "answer", "text", "no idea"));
        for (String move : List.of("pass", "next", "stop")) {
            table = move(table, Map.of("move", move));
        }
        abandon(move(ada.post("/api/trivia-games", Map.of("seconds", 1)).expect(201), Map.of("move", "timeout")));
        retire("questions", pack);
    }

    private void raceAmongFriends() {
        new ApiTypist(ada).play();
        String race = "/api/contests/"
                + ada.post("/api/races", ApiTypist.TEN_WORDS)
                        .expect(201)
                        .get("code")
                        .asText();
        ada.post(race + "/ghosts", Map.of()).expect(204);
        ada.post(race + "/start", Map.of()).expect(204);
        ada.post(race + "/attempts", Map.of()).expect(201);
        for (String action : List.of("stop", "rematch", "rename", "cancel")) {
            ada.post(race + "/" + action, Map.of("name", ada.name())).expect(204);
        }
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            AggregateCatalogue.commands(store.events(), false, List.of())
                    .send(new NameGuest(StreamIds.random(StreamIds.GUEST), new PlayerName(ada.name())));
        }
    }

    private void packs() {
        String kept = publish("questions", "question,answer\nThe capital of Chile?,Santiago\n");
        operator.post("/api/packs/questions/" + kept + "/contests-only", Map.of())
                .expect(204);
        retire("questions", kept);
        operator.post(
                        "/api/packs/words/"
                                + publish("words", "as\nsad\nlad\nfad\ndad\nall\nfall\nask\nadd\nlass\nsalad\nflask\n")
                                + "/practice",
                        Map.of())
                .expect(204);
        for (String kind : List.of("words", "quotes")) {
            retire(
                    kind,
                    publish(kind, operator.get("/api/pack-templates/" + kind).text()));
        }
    }

    private void editedPack() {
        String name = Api.unique("edited");
        operator.post("/api/packs/questions", Map.of("name", name)).expect(201);
        var question = Map.of("question", "The capital of Cuba?", "answers", List.of("Havana"));
        operator.post("/api/packs/questions/" + name + "/edits", Map.of("edition", 1, "items", List.of(question)))
                .expect(200);
        retire("questions", name);
    }

    private void contests() {
        String race = contest(Map.of("name", "Race", "mode", "words", "words", 10));
        operator.post(race + "/start", Map.of()).expect(204);
        operator.post(race + "/stop", Map.of()).expect(204);
        operator.post(race + "/grants", Map.of("player", ada.name())).expect(204);
        String window = contest(Map.of(
                "name",
                "Window",
                "mode",
                "custom",
                "text",
                "ab",
                "closes",
                Instant.now().plus(Duration.ofDays(1))));
        String game =
                ada.post(window + "/attempts", Map.of()).expect(201).get("game").asText();
        operator.post(window + "/close", Map.of()).expect(204);
        Api.eventually()
                .until(() ->
                        operator.get("/api/games/" + game + "/events").text().contains("typing.cut-off"));
        until200("/api/games/" + game + "/input", Map.of("from", 0, "keys", List.of(List.of(0, "a"), List.of(0, "b"))));
        operator.post(window + "/late/" + game, Map.of("reason", "A trial.")).expect(204);
        String player =
                ada.get("/api/games/" + game + "/events").text().replaceAll("(?s).*?\"player\":\"(.*?)\".*", "$1");
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            var commands = AggregateCatalogue.commands(store.events(), true, List.of(store.accounts()));
            for (boolean suspended : List.of(true, false)) {
                commands.send(new PlayerCommand.SetSuspended(player, suspended));
                Api.eventually()
                        .until(() -> operator.get(window).json().get("players").asInt() == (suspended ? 0 : 1));
            }
        }
        operator.send("DELETE", window + "/players/" + ada.name(), "application/json", new byte[0])
                .expect(204);
    }

    private String contest(Map<String, ?> order) {
        String route = "/api/contests/"
                + operator.post("/api/contests", order).expect(201).get("code").asText();
        ada.post(route + "/join", Map.of()).expect(204);
        return route;
    }

    private String publish(String kind, String file) {
        String name = Api.unique("pack");
        operator.send(
                        "POST",
                        "/api/packs?kind=" + kind + "&name=" + name,
                        "text/plain",
                        file.getBytes(StandardCharsets.UTF_8))
                .expect(201);
        return name;
    }

    private void retire(String kind, String name) {
        operator.send("DELETE", "/api/packs/" + kind + "/" + name, "application/json", new byte[0])
                .expect(204);
    }

    private JsonNode move(JsonNode table, Map<String, ?> fields) {
        var move = new HashMap<String, Object>(fields);
        move.put("turn", table.get("turn"));
        return until200("/api/trivia-games/" + table.get("id").asText() + "/moves", move);
    }

    private void abandon(JsonNode game) {
        ada.post("/api/games/" + game.get("id").asText() + "/abandon", Map.of()).expect(204);
    }

    /** The server refuses a time that has not come yet by its own clock. */
    private JsonNode until200(String route, Object body) {
        return Api.eventually()
                .until(() -> ada.post(route, body), reply -> reply.status() == 200)
                .json();
    }
}
