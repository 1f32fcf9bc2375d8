package dev.typeathon.infra.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import dev.typeathon.infra.classes.ApiClass;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a teacher does outside their class's pages: rosters, contests and reviews. */
@Tag("slow")
class TeacherIT {
    private static final String TEXT =
            "the quick brown fox jumps over the lazy dog and then runs all the way back to its den";

    private final Server server = Server.shared();
    private final Api tess = ApiClass.newTeacher(server, "tess");

    @Test
    void aTeacherHoldsAContestAndSettlesItsReview() throws IOException {
        Api own = enrolled(tess, "Ada Byron");
        Api others = server.newPupil("alan", "Alan Turing");
        String code = window();
        String contest = "/api/contests/" + code;
        String flagged = play(contest, own, 500);
        play(contest, others, 220);
        String colleagues = play(contest, ApiClass.newTeacher(server, "theo"), 500);
        tess.post(contest + "/close", Map.of()).expect(204);

        assertThat(tess.get("/api/contests").expect(200).findValuesAsText("code"))
                .containsExactly(code);
        assertThat(tess.get("/api/reviews").expect(200).findValuesAsText("game"))
                .containsExactly(flagged);
        assertThat(decide(tess, colleagues, "accept").problem(403)).contains("Only an organiser");
        try (var browser = new Chromium(server)) {
            browser.logIn(tess).open("/contests/" + code);
            browser.link("Review").click();
            browser.sees("Awaiting review: 1");
            browser.screenshots("teacher-reviews");
            browser.link("Review the game of " + own.name()).click();
            browser.field("Reason").fill("I watched.");
            browser.button("Accept").click();
            browser.sees("it stands");
        }
        String colleague =
                tess.get("/api/games/" + colleagues).expect(200).get("player").asText();
        tess.send("DELETE", contest + "/players/" + colleague, "application/json", new byte[0])
                .expect(204);
        Api.eventually()
                .until(() -> tess.get(contest).json().get("phase").asText().equals("finished"));

        for (String shown : List.of(
                tess.get(contest + "/standings.csv").text(),
                Walk.view(server, tess, "contests/" + code + "/certificates"))) {
            assertThat(shown).contains("Ada Byron", others.name()).doesNotContain("Turing");
        }
        decide(server.operator(), flagged, "void").expect(200);
        assertThat(decide(tess, flagged, "restore").problem(403)).contains("An organiser has decided");
    }

    @Test
    void aTeacherRunsAQuizAndABombRoundThatAColleagueCannot() {
        Api ada = server.newPlayer("ada");
        Api colleague = ApiClass.newTeacher(server, "theo");
        String quiz = started(Map.of("name", "Quiz", "game", "trivia", "questions", 1, "seconds", 1), ada);
        String raid = started(Map.of("name", "Raid", "game", "bomb"), ada);

        tess.get(raid + "/cities/rounds/1").expect(200);
        colleague.get(raid + "/cities/rounds/1").problem(403);
        tess.post(raid + "/stop", Map.of()).expect(204);
        Api.eventually().until(() -> tess.get(quiz + "/trivia/questions/1").status() == 200);
        colleague.get(quiz + "/trivia/questions/1").problem(403);
        colleague.post(quiz + "/trivia/next", Map.of("number", 1)).problem(403);
        tess.post(quiz + "/trivia/next", Map.of("number", 1)).expect(204);
        Api.eventually().until(() -> tess.get(quiz).json().get("phase").asText().equals("finished"));
    }

    @Test
    void aPackThatIsKeptForContestsStaysWithOrganisers() {
        String pack = Api.unique("final");
        byte[] file = "question,answer\nThe capital of Chile?,Santiago\n".getBytes(StandardCharsets.UTF_8);
        server.operator()
                .send("POST", "/api/packs?kind=questions&name=" + pack, "text/csv", file)
                .expect(201);
        Map<String, String> quiz = Map.of("name", "Quiz", "game", "trivia", "pack", pack);
        String earlier =
                tess.post("/api/contests", quiz).expect(201).get("code").asText();

        server.operator()
                .post("/api/packs/questions/" + pack + "/contests-only", Map.of())
                .expect(204);

        assertThat(tess.post("/api/contests", quiz).problem(403)).contains("kept for organisers");
        tess.post("/api/contests/" + earlier + "/copy", Map.of()).problem(403);
        server.operator().post("/api/contests/" + earlier + "/copy", Map.of()).expect(201);
        server.operator()
                .send("DELETE", "/api/packs/questions/" + pack, "application/json", new byte[0])
                .expect(204);
    }

    @Test
    void aDownloadListsThePlayersClassesAndTheirOwnAllowances() {
        Api ada = server.newPlayer("ada");
        Api alan = server.newPlayer("alan");
        ApiClass group = ApiClass.create(tess, "Last year").join(ada, alan);
        String allowances = "/api/assignments/" + group.assign("Week 1", Map.of("wpm", 40)) + "/allowances/";
        tess.post(allowances + ada.name(), Map.of("wpm", 21.5)).expect(204);
        tess.post(allowances + alan.name(), Map.of("wpm", 33.5)).expect(204);
        tess.post(group.path() + "/close", Map.of()).expect(204);

        assertThat(ada.get("/api/account/data").text())
                .contains("Last year", "\"role\":\"pupil\"", "Week 1", "\"wpm\":21.5")
                .doesNotContain("\"wpm\":33.5", group.code());
    }

    @Test
    void anOrganiserMakesATeacherWhoHoldsAContestFromAPage() {
        Api newcomer = server.newPlayer("nina");
        try (var organiser = new Chromium(server);
                var teacher = new Chromium(server)) {
            organiser.logIn(server.newOrganiser("olga")).open("/admin/players?search=" + newcomer.name());
            organiser.button("Manage " + newcomer.name()).click();
            organiser.button("Make teacher").click();
            organiser.sees("is a teacher.");
            previewAndPrint(organiser);

            teacher.logIn(newcomer).open("/contests");
            teacher.link("Create a contest").click();
            teacher.field("Name").fill("Friday race");
            teacher.screenshots("teacher-contests");
            teacher.isAccessible();
            teacher.button("Create contest").click();
            teacher.link("Projector").click();
        }
        assertThat(server.run("players", "dismiss-teacher", newcomer.name()).succeeded())
                .contains("no longer");
        newcomer.get("/api/contests").problem(403);
        server.run("players", "appoint-teacher", newcomer.name()).succeeded();
        assertThat(newcomer.get("/api/contests").text()).contains("Friday race");
    }

    private static void previewAndPrint(Chromium browser) {
        Page page = browser.open("/admin/roster");
        String form = Api.unique("Form");
        browser.upload(
                "school.csv",
                "login,name,section\n%1$s,Ada Byron,%3$s A\n%2$s,Alan Turing,%3$s A and %3$s B"
                        .formatted(Api.unique("ada"), Api.unique("alan"), form));
        browser.sees("a new class of 2 pupils");
        browser.sees("%1$s A, %1$s B".formatted(form));
        browser.screenshots("roster-classes");
        browser.button("Make 2 accounts").click();
        browser.link("Open " + form + " B").waitFor();
        browser.screenshots("roster-classes-slips");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator(".page").innerText()).contains("Ada Byron").doesNotContain(form);
    }

    private Api enrolled(Api teacher, String fullName) {
        String login = Api.unique("ada");
        byte[] roster = "login,name,class\n%s,%s,7A".formatted(login, fullName).getBytes(StandardCharsets.UTF_8);
        JsonNode reply =
                teacher.send("POST", "/api/rosters", "text/csv", roster).expect(201);
        assertThat(reply.at("/classes/0").fieldNames()).toIterable().containsExactly("id", "code", "name");
        JsonNode slip = teacher.post("/api/players/" + login + "/reset-password", Map.of())
                .expect(200);
        server.api()
                .post(
                        "/api/tokens",
                        Map.of("name", login, "password", slip.get("password"), "newPassword", Api.PASSWORD))
                .expect(201);
        return server.api().logIn(login, Api.PASSWORD);
    }

    private String started(Map<String, ?> order, Api player) {
        String contest = "/api/contests/"
                + tess.post("/api/contests", order).expect(201).get("code").asText();
        player.post(contest + "/join", Map.of()).expect(204);
        tess.post(contest + "/start", Map.of()).expect(204);
        return contest;
    }

    private String window() {
        Instant closes = Instant.now().plus(Duration.ofDays(1));
        return tess.post("/api/contests", Map.of("name", "Cup", "mode", "custom", "text", TEXT, "closes", closes))
                .expect(201)
                .get("code")
                .asText();
    }

    private static String play(String contest, Api player, int wpm) {
        player.post(contest + "/join", Map.of()).expect(204);
        String game = player.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(player, wpm);
        typist.send(game, 0, typist.keys(TEXT, 0));
        return game;
    }

    private static Api.Reply decide(Api caller, String game, String decision) {
        return caller.post("/api/games/" + game + "/review", Map.of("decision", decision, "reason", "A trial."));
    }
}
