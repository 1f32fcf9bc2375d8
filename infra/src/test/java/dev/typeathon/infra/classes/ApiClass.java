package dev.typeathon.infra.classes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A class, as a script runs it. */
public record ApiClass(Api teacher, String id, String code) {
    public static final String FAR_OFF = "2100-01-01";
    public static final String LONG_AGO = "2001-01-01";

    public static Api newTeacher(Server server, String name) {
        Api teacher = server.newPlayer(name);
        server.operator()
                .post("/api/players/" + teacher.name() + "/teacher", Map.of())
                .expect(204);
        return teacher;
    }

    /** @param teacher a teacher, an organiser or the operator */
    public static ApiClass create(Api teacher, String name) {
        JsonNode made = teacher.post("/api/classes", Map.of("name", name)).expect(201);
        return new ApiClass(teacher, made.get("id").asText(), made.get("code").asText());
    }

    /** Plays an attempt without a mistake, and gives its game. The assignment must not be a timed one. */
    public static String attempt(Api pupil, String assignment) {
        return attempt(pupil, assignment, text -> text);
    }

    /** @param typed what to type for the game's text */
    public static String attempt(Api pupil, String assignment, UnaryOperator<String> typed) {
        String game = pupil.post("/api/assignments/" + assignment + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        String text = pupil.get("/api/games/" + game).expect(200).get("text").asText();
        var typist = new ApiTypist(pupil);
        typist.send(game, 0, typist.keys(typed.apply(text), 0));
        return game;
    }

    /** Its address in the API. */
    public String path() {
        return "/api/classes/" + id;
    }

    public ApiClass join(Api... pupils) {
        for (Api pupil : pupils) {
            pupil.post("/api/classes/join", Map.of("code", code)).expect(204);
        }
        return this;
    }

    /**
     * Sets ten words that are due far off, and gives the assignment's id.
     *
     * @param changes fields that replace those, or add to them
     */
    public String assign(String name, Map<String, ?> changes) {
        var order = new HashMap<String, Object>(Map.of("name", name, "mode", "words", "words", 10, "due", FAR_OFF));
        order.putAll(changes);
        return teacher.post(path() + "/assignments", order)
                .expect(201)
                .get("id")
                .asText();
    }

    public void keepFromVisitors(boolean membersOnly) {
        teacher.post(path() + "/visibility", Map.of("membersOnly", membersOnly)).expect(204);
    }

    public void remove(Api pupil) {
        teacher.send("DELETE", path() + "/pupils/" + pupil.name(), "application/json", new byte[0])
                .expect(204);
    }

    /** The class as its teacher sees it. */
    public JsonNode sheet() {
        return teacher.get(path()).expect(200);
    }
}
