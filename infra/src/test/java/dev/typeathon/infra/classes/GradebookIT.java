package dev.typeathon.infra.classes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.http.ContentDisposition;

/** One class, in which Ada has passed, Bob was late, Cyd has missed the target and Dan has done nothing. */
class GradebookIT {
    private static final String TEXT = "a lad had a flask and a salad as a lass asks";
    private static final String FORMULA = "=Week 2";

    private static Server server;
    private static Api teacher;
    private static Api ada;
    private static Api bob;
    private static Api cyd;
    private static Api dan;
    private static String classId;
    private static String week1;
    private static String week2;
    private static String adasGame;

    @BeforeAll
    static void holdTwoLessons() {
        server = Server.shared();
        teacher = ApiClass.newTeacher(server, "teacher");
        ada = server.newPlayer("ada");
        bob = server.newPlayer("bob");
        cyd = server.newPlayer("cyd");
        dan = server.newPupil("dan", "Daniel Enrolled-Elsewhere");
        JsonNode made =
                teacher.post("/api/classes", Map.of("name", "7Б \"Süd/Ost\"")).expect(201);
        classId = made.get("id").asText();
        for (Api pupil : List.of(dan, cyd, bob, ada)) {
            pupil.post("/api/classes/join", Map.of("code", made.get("code").asText()))
                    .expect(204);
        }
        week1 = set("Week 1", Duration.ofDays(-1));
        week2 = set(FORMULA, Duration.ofDays(1));
        attempt(ada, week1, 150, TEXT);
        adasGame = attempt(ada, week2, 220, TEXT);
        attempt(bob, week1, 220, TEXT);
        attempt(cyd, week2, 220, "x⌫x⌫x⌫x⌫" + TEXT);
        Api.eventually()
                .until(() -> gradebook().at("/rows/2/assignments/1/attempts").asInt() == 1);
    }

    @Test
    void thereIsARowForEveryPupil() {
        JsonNode rows = gradebook().get("rows");
        JsonNode result = ada.get("/api/games/" + adasGame).expect(200).get("result");

        assertThat(rows.findValuesAsText("name")).containsExactly(ada.name(), bob.name(), cyd.name(), dan.name());
        assertThat(rows)
                .map(row -> String.join(" ", row.findValuesAsText("status")))
                .containsExactly("late passed", "late not-started", "not-started tried", "not-started not-started");
        assertThat(rows.at("/0/assignments/1/id").asText()).isEqualTo(week2);
        assertThat(rows.at("/0/assignments/1/wpm")).isEqualTo(result.get("wpm"));
        assertThat(rows.at("/0/minutes").asDouble()).isBetween(0.03, 0.2);
        assertThat(rows.at("/0/trend").asDouble()).isGreaterThan(30);
        assertThat(rows.at("/3/minutes").doubleValue()).isZero();
        assertThat(rows.at("/3/assignments/0").has("wpm")).isFalse();
    }

    @Test
    void theCsvRunsNoFormulaAndHasOnlyTheFullNamesThatItsReaderMayKnow() {
        String path = "/api/classes/" + classId + "/gradebook.csv";
        Api.Reply csv = teacher.get(path);

        assertThat(ContentDisposition.parse(csv.header("Content-Disposition")).getFilename())
                .isEqualTo("gradebook-7Б SüdOst.csv");
        assertThat(csv.text().lines())
                .hasSize(5)
                .startsWith("\uFEFFname,full name,suspended,minutes this week,last active,first wpm,latest wpm,trend,"
                        + "Week 1,Week 1 wpm,Week 1 accuracy,'=Week 2,'=Week 2 wpm,'=Week 2 accuracy")
                .endsWith(dan.name() + ",,false,0,,,,,not-started,,,not-started,,");
        assertThat(server.operator().get(path).text()).contains("Daniel Enrolled-Elsewhere");
    }

    @Test
    void othersLearnNothingOfAnAttemptFromAProfile() {
        String profile = "/api/players/" + cyd.name();
        for (Api reader : List.of(cyd, teacher, server.operator())) {
            JsonNode row = reader.get(profile + "/games").expect(200).at("/rows/0");
            assertThat(row.get("assignment").asText()).isEqualTo(week2);
            assertThat(row.get("result").asText()).contains("WPM");
        }
        for (Api reader : List.of(ada, ApiClass.newTeacher(server, "teacher"), server.api())) {
            Api.Reply history = reader.get(profile + "/games");
            assertThat(history.expect(200).at("/rows/0/series")).isEmpty();
            assertThat(history.text()).doesNotContain("WPM", "assignment", "Custom", "finished", classId);
            JsonNode figures = reader.get(profile).expect(200);
            assertThat(figures.get("games").asInt()).isZero();
            assertThat(figures.get("bests")).isEmpty();
            assertThat(figures.get("mistyped")).isEmpty();
        }
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/players/" + cyd.name());
            browser.sees("Private game");
            assertThat(page.locator(".keyboard-time").count()).isZero();

            browser.logIn(cyd).open("/players/" + cyd.name());
            assertThat(page.locator(".history .badge").allTextContents()).containsExactly("assignment");
            assertThat(page.locator(".keyboard-time").count()).isPositive();
        }
    }

    @Test
    void aTeacherFindsWhoHasNotDoneAnAssignmentAndMakesAnAllowance() {
        try (var browser = new Chromium(server).logIn(teacher)) {
            Page page = browser.open("/classes/" + classId + "/gradebook");
            browser.sees("1 of 4 done");
            browser.sees("2 of 4 done");
            browser.sees("The class's weakest keys");
            browser.isAccessible();
            browser.screenshots("gradebook");

            Locator top = page.locator(".gradebook-cell > a:visible").first();
            page.locator(".gradebook-heading[title='Last active']").click();
            Api.eventually().until(() -> top.textContent().equals(dan.name()));
            page.locator(".gradebook-heading[title=Trend]").click();
            Api.eventually().until(() -> top.textContent().equals(ada.name()));

            page.locator("vaadin-select").click();
            page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Not done: " + FORMULA))
                    .click();
            browser.sees("3 of 4 pupils");
            browser.field("Search by name").fill("CYD");
            browser.sees("1 of 4 pupils");
            page.reload();
            browser.sees("1 of 4 pupils");

            page.locator(".gradebook-mark[data-status=tried]:visible").waitFor();
            browser.link("Download CSV").focus();
            List.of("Tab", "Tab", "ArrowRight", "Space").forEach(page.keyboard()::press);
            browser.sees("Not passed, with 1 attempt. Best:");
            browser.screenshots("gradebook-cell");
            browser.field("Least accuracy (%)").fill("80");
            browser.button("Save for this pupil").click();
            browser.sees("2 of 4 done");
            browser.sees("No pupil matches.");

            browser.open("/classes/" + classId + "/gradebook?search=cyd");
            page.locator(".gradebook-mark[data-status=passed]:visible").click();
            Chromium.pause(page);
            browser.button("Same as the class").click();
            browser.sees("1 of 4 done");
        }
    }

    @Test
    void aCellLeadsToTheReplayOnAPhone() {
        try (var phone = Chromium.phone(server).logIn(teacher)) {
            Page page = phone.open("/classes/" + classId + "/gradebook?search=" + ada.name());
            Locator mark = page.locator(".gradebook-mark[data-status=passed]:visible");
            // The grid moves its cells in the frame after a scroll, which would part a click's press from its release.
            mark.scrollIntoViewIfNeeded();
            Chromium.pause(page);
            mark.click();
            phone.fitsAcross();
            Chromium.pause(page);
            phone.link("Replay the best attempt").click();
            page.waitForURL("**/games/" + adasGame);
        }
    }

    private static JsonNode gradebook() {
        return teacher.get("/api/classes/" + classId + "/gradebook").expect(200);
    }

    private static String set(String name, Duration dueIn) {
        var order = Map.of(
                "name",
                name,
                "mode",
                "custom",
                "text",
                TEXT,
                "due",
                Instant.now().plus(dueIn),
                "accuracy",
                95);
        return teacher.post("/api/classes/" + classId + "/assignments", order)
                .expect(201)
                .get("id")
                .asText();
    }

    private static String attempt(Api pupil, String assignment, int wpm, String typed) {
        String game = pupil.post("/api/assignments/" + assignment + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(pupil, wpm);
        typist.send(game, 0, typist.keys(typed, 0));
        return game;
    }
}
