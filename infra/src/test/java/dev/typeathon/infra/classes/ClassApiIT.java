package dev.typeathon.infra.classes;

import static dev.typeathon.infra.classes.ApiClass.attempt;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.LocalDays;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Classes and assignments through the routes. */
class ClassApiIT {
    private static final Map<String, Object> NOTHING = Map.of();
    private static final Map<String, Object> OWN_TEXT = Map.of("mode", "custom", "text", "the cat sat");

    private final Server server = Server.shared();
    private final Api tess = ApiClass.newTeacher(server, "tess");
    private final Api ada = server.newPlayer("ada");
    private final ApiClass group = ApiClass.create(tess, "7B").join(ada);

    @Test
    void onlyThoseWhoRunAClassGetItsCodeAndAReplacedOneIsDead() {
        assertThat(tess.get("/api/classes").expect(200).at("/classes/0/code").asText())
                .isEqualTo(group.code());
        assertThat(ada.get("/api/classes").text()).contains(group.id()).doesNotContain(group.code());
        ada.get(group.path()).problem(403);

        String fresh = tess.post(group.path() + "/code", NOTHING)
                .expect(200)
                .get("code")
                .asText();
        Api bo = server.newPlayer("bo");
        join(bo, group.code()).problem(404);
        join(bo, fresh.toLowerCase(Locale.ROOT)).expect(204);
        ada.post(group.path() + "/leave", NOTHING).expect(204);

        assertThat(group.sheet().get("pupils")).extracting(JsonNode::asText).containsExactly(bo.name());
        assertThat(group.sheet().get("left")).extracting(JsonNode::asText).containsExactly(ada.name());
        delete(server.operator(), "/api/players/" + ada.name()).expect(204);
        delete(server.operator(), "/api/players/" + bo.name()).expect(204);
        assertThat(tess.get("/api/classes").expect(200).at("/classes/0/pupils").asInt())
                .isZero();
        assertThat(group.sheet().get("left")).isEmpty();
    }

    @Test
    void anOrganiserChoosesTheTeachersAndAClosedClassIsGone() {
        Api tom = ApiClass.newTeacher(server, "tom");
        String assignment = group.assign("Week 1", NOTHING);
        tom.post(group.path() + "/rename", Map.of("name", "Mine")).problem(403);
        tess.post(group.path() + "/teachers/" + tom.name(), NOTHING).problem(403);
        server.operator()
                .post(group.path() + "/teachers/" + ada.name(), NOTHING)
                .problem(409);
        server.operator()
                .post(group.path() + "/teachers/" + tom.name(), NOTHING)
                .expect(204);
        delete(tom, group.path() + "/teachers/" + tess.name()).problem(403);

        tom.post(group.path() + "/close", NOTHING).expect(204);

        tess.get(group.path()).problem(404);
        join(ada, group.code()).problem(404);
        ada.post("/api/assignments/" + assignment + "/attempts", NOTHING).problem(404);
        assertThat(toDo()).isEmpty();
    }

    @Test
    void aDueDateIsADayOrATimeWithItsOffset() {
        group.assign("Day", Map.of("due", "2031-01-15"));
        group.assign("Offset", Map.of("due", "2001-01-15T16:00+02:00"));
        for (Object due : List.of("soon", "2031-02-30", "2031-01-15T16:00", "+999999999-12-31", "9999-01-01", 5, "")) {
            assertThat(tess.post(group.path() + "/assignments", Map.of("name", "No", "mode", "words", "due", due))
                            .problem(422))
                    .contains("due");
        }

        assertThat(toDo().findValuesAsText("due"))
                .map(Instant::parse)
                .containsExactly(
                        Instant.parse("2001-01-15T14:00:00Z"),
                        LocalDate.of(2031, 1, 16)
                                .atStartOfDay(LocalDays.ZONE)
                                .toInstant()
                                .minusMillis(1));
    }

    @Test
    void eachAttemptGetsAVerdictByThePupilsOwnTargets() {
        var order = new HashMap<>(OWN_TEXT);
        order.putAll(Map.of("due", ApiClass.LONG_AGO, "wpm", 299, "accuracy", 100));
        String id = group.assign("Week 1", order);
        String path = "/api/assignments/" + id;
        String game = attempt(ada, id, text -> "x⌫" + text);
        assertThat(verdict(id, game).get("lacks")).extracting(JsonNode::asText).containsExactly("speed", "accuracy");
        assertThat(verdict(id, game).get("sentence").asText()).contains("need 299", "91.7% accuracy and need 100%");

        tess.post(path + "/amend", Map.of("wpm", 0)).expect(204);
        tess.post(path + "/allowances/" + ada.name(), Map.of("accuracy", 91.7)).expect(204);
        assertThat(verdict(id, game).get("status").asText()).isEqualTo("late");

        tess.post(path + "/allowances/" + ada.name(), Map.of("accuracy", 90, "due", ApiClass.FAR_OFF))
                .expect(204);
        assertThat(verdict(id, game).get("sentence").asText()).isEqualTo("Passed.");
        Api.eventually().until(() -> toDo().at("/0/status").asText().equals("passed"));
        assertThat(toDo().at("/0/best/game").asText()).isEqualTo(game);
        assertThat(group.sheet().at("/assignments/0/accuracy").asInt()).isEqualTo(100);
        assertThat(group.sheet()
                        .at("/assignments/0/allowances/" + ada.name() + "/accuracy")
                        .asInt())
                .isEqualTo(90);

        Api bo = server.newPlayer("bo");
        group.join(bo);
        bo.get(path + "/attempts/" + game).problem(404);
        ada.get(path + "/attempts/" + new ApiTypist(ada).play().id()).problem(404);
    }

    @Test
    void everyModeCanBeSetAndStarted() {
        for (Map<String, ?> mode : List.<Map<String, ?>>of(
                Map.of("mode", "timed", "seconds", 600, "numbers", true),
                Map.of("mode", "quote", "length", "short"),
                Map.of("mode", "sudden-death"),
                Map.of("mode", "correction"),
                Map.of("mode", "drill"),
                Map.of("mode", "drill", "keys", "qz"))) {
            String game = ada.post("/api/assignments/" + group.assign("Any", mode) + "/attempts", NOTHING)
                    .expect(201)
                    .get("game")
                    .asText();
            assertThat(ada.get("/api/games/" + game).expect(200).get("private").asBoolean())
                    .isTrue();
        }
        assertThat(toDo().at("/0/seconds").asInt()).isEqualTo(600);
        assertThat(toDo().at("/0/numbers").asBoolean()).isTrue();
    }

    @Test
    void withoutTargetsMistakesPassButMostlyWrongKeysDoNot() {
        String id = group.assign("Week 1", OWN_TEXT);

        assertThat(verdict(id, attempt(ada, id, text -> "xxx xxx xxx "))
                        .get("sentence")
                        .asText())
                .isEqualTo("Not passed yet: at least half of your keys must be right.");
        assertThat(verdict(id, attempt(ada, id, text -> "thx cxt sxt "))
                        .get("sentence")
                        .asText())
                .isEqualTo("Passed.");
    }

    @Test
    void aLeastAccuracyOfUnderHalfIsTakenAtItsWord() {
        String id = group.assign("Week 1", OWN_TEXT);
        tess.post("/api/assignments/" + id + "/amend", Map.of("accuracy", 20)).expect(204);

        assertThat(verdict(id, attempt(ada, id, text -> "txx cxx xxx "))
                        .get("sentence")
                        .asText())
                .isEqualTo("Passed.");
    }

    @Test
    void aSettingOfTheWrongKindIsNamed() {
        var order = Map.of("name", "No", "mode", "timed", "seconds", "long", "due", ApiClass.FAR_OFF);

        assertThat(tess.post(group.path() + "/assignments", order).text()).contains("seconds");
    }

    @Test
    void anAttemptSaysHowItsTextWasMade() {
        String id = group.assign("Week 1", Map.of("mode", "correction"));

        assertThat(ada.post("/api/assignments/" + id + "/attempts", NOTHING)
                        .expect(201)
                        .get("notice")
                        .asText())
                .contains("no mistyped words yet");
    }

    @Test
    void aRetiredWordListHoldsItsAssignmentUpUntilItIsPublishedAgain() {
        String pack = Api.unique("list");
        byte[] words =
                "ask\nsad\nlad\ndad\nfad\nall\nfall\nlass\nflask\nsalad\nadd\nalas".getBytes(StandardCharsets.UTF_8);
        Runnable publish = () -> server.operator()
                .send("POST", "/api/packs?kind=words&name=" + pack, "application/octet-stream", words)
                .expect(201);
        publish.run();
        String id = group.assign("Week 1", Map.of("pack", pack));
        String game = attempt(ada, id);
        String attempts = "/api/assignments/" + id + "/attempts";

        delete(server.operator(), "/api/packs/words/" + pack).expect(204);
        assertThat(ada.post(attempts, NOTHING).problem(409)).contains("tell your teacher", pack);
        assertThat(verdict(id, game).get("status").asText()).isEqualTo("passed");

        publish.run();
        ada.post(attempts, NOTHING).expect(201);
    }

    @Test
    void aBadIdOfAnyShapeIsNotFound() {
        String game = ada.post("/api/typing-games", ApiTypist.TEN_WORDS)
                .expect(201)
                .get("id")
                .asText();
        for (String id : List.of(
                "x", "-", "l-", "l-0", "%C3%A9", "l-" + "9".repeat(300), game, game + "-1", group.id() + "-9")) {
            for (String path : List.of("rename", "code", "close", "leave", "visibility", "assignments")) {
                var order = Map.of("name", "N", "membersOnly", true, "mode", "words", "due", ApiClass.FAR_OFF);
                tess.post("/api/classes/%s/%s".formatted(id, path), order).problem(404);
            }
            for (String path : List.of("amend", "withdraw", "attempts", "allowances/" + ada.name())) {
                Api caller = path.equals("attempts") ? ada : tess;
                caller.post("/api/assignments/%s/%s".formatted(id, path), NOTHING)
                        .problem(404);
            }
        }
        assertThat(ada.get("/api/games/" + game).expect(200).get("status").asText())
                .isEqualTo("running");
    }

    @Test
    void wrongCodesAreThrottledAndARightOneForgivesNone() {
        for (int wrong = 0; wrong < 20; wrong++) {
            group.join(ada);
            join(ada, "WRONG" + wrong).problem(404);
        }

        assertThat(join(ada, group.code()).problem(429)).contains("too many wrong codes");
        group.join(server.newPlayer("bo"));
    }

    @Test
    void aTeacherAndAPupilHaveOnlySoManyClasses() {
        List<ApiClass> more = IntStream.range(1, 100)
                .mapToObj(n -> ApiClass.create(tess, "Class " + n))
                .toList();
        more.subList(0, 29).forEach(each -> each.join(ada));

        assertThat(tess.post("/api/classes", Map.of("name", "One more")).problem(409))
                .contains("at most 100");
        assertThat(join(ada, more.get(29).code()).problem(409)).contains("30 classes");
        group.join(ada);
        more.forEach(each -> tess.post(each.path() + "/close", NOTHING).expect(204));
        ApiClass.create(tess, "One more").join(ada);
    }

    private JsonNode toDo() {
        return ada.get("/api/assignments").expect(200).get("assignments");
    }

    private JsonNode verdict(String assignment, String game) {
        return ada.get("/api/assignments/%s/attempts/%s".formatted(assignment, game))
                .expect(200);
    }

    private static Api.Reply join(Api pupil, String code) {
        return pupil.post("/api/classes/join", Map.of("code", code));
    }

    private static Api.Reply delete(Api caller, String path) {
        return caller.send("DELETE", path, "application/json", new byte[0]);
    }
}
