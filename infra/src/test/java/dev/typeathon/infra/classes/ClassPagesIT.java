package dev.typeathon.infra.classes;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A class's pages, as its pupils and its teacher use them. */
@Tag("slow")
class ClassPagesIT {
    private final Server server = Server.shared();
    private final Api tess = ApiClass.newTeacher(server, "tess");
    private final ApiClass group = ApiClass.create(tess, "7B");

    @Test
    void aVisitorFollowsTheLinkRegistersAndIsInTheClassUntilTheyLeave() {
        group.assign("Week 1", Map.of("mode", "timed", "seconds", 120, "numbers", true, "wpm", 25, "accuracy", 95));
        group.assign("Home row", Map.of("due", ApiClass.LONG_AGO));
        String name = Api.unique("ada");
        try (var phone = Chromium.phone(server)) {
            Page page = phone.open("/join/" + group.code());
            phone.link("New here? Make an account").click();
            phone.button("Register").waitFor();
            phone.field("Name").fill(name);
            phone.field("Password").fill(Api.PASSWORD);
            phone.button("Register").click();
            phone.sees("Taught by " + tess.name());
            phone.screenshots("class-join");
            assertThat(group.sheet().get("pupils")).isEmpty();
            phone.button("Join the class").click();

            assertThat(page.locator(".to-do .entry")).containsText(new String[] {"2 minutes", "Overdue"});
            assertThat(page.locator(".masthead [aria-current=page]")).hasText("To do");
            phone.fitsAcross();
            phone.isAccessible();
            phone.screenshots("class-to-do");

            phone.button("Leave 7B").click();
            Chromium.pause(page);
            phone.button("Leave").click();
            phone.sees("Nothing to do");
            assertThat(group.sheet().at("/left/0").asText()).isEqualTo(name);

            phone.open("/join");
            phone.link("I have a contest's code").click();
            phone.button("Go to the contest").waitFor();
            phone.field("Code").fill("cccc cccc");
            phone.field("Code").press("Enter");
            phone.sees("No class has this code");
            phone.field("Class code").fill(group.code());
            phone.button("Find the class").click();
            phone.button("Join the class").waitFor();
        }
    }

    @Test
    void aPupilTriesAgainThroughLostWifiAndBack() {
        Api ada = server.newPlayer("ada");
        String id = group.join(ada).assign("Week 1", Map.of("mode", "custom", "text", "the cat sat", "accuracy", 100));
        try (var browser = new Chromium(server)) {
            Page page = browser.logIn(ada).open("/assignments/" + id);
            var typist = new PageTypist(browser).ready();
            browser.screenshots("class-attempt");
            String reloaded = typist.type("the").gameId();
            page.reload();
            Api.eventually()
                    .until(() -> ada.get("/api/games/" + reloaded).text().contains("abandoned"));

            typist.ready().type("x\bthe cat sat").scored();
            assertThat(page.locator(".verdict")).hasText("Not passed yet: you had 91.7% accuracy and need 100%.");
            browser.isAccessible();
            browser.screenshots("class-verdict");

            typist.replacingTheGame(() -> {
                page.keyboard().press("Tab");
                page.keyboard().press("Enter");
            });
            page.context().setOffline(true);
            typist.type("the cat sat");
            browser.sees("Saving your game");
            page.context().setOffline(false);
            assertThat(page.locator(".verdict")).hasText("Passed.");

            browser.link("Replay").click();
            page.waitForURL("**/games/*");
            page.goBack();
            assertThat(page.locator(".verdict")).hasText("Passed.");
        }
    }

    @Test
    void aTeacherChangesAnAssignmentOnTheirOwnClockAndLooksAfterTheClass() {
        Api ada = server.newPlayer("ada");
        Api bo = server.newPlayer("bo");
        String id = group.join(ada, bo).assign("Week 1", Map.of("due", "2031-01-15T16:00:30Z", "wpm", 30));
        tess.post("/api/assignments/%s/allowances/%s".formatted(id, ada.name()), Map.of("wpm", 10))
                .expect(204);
        bo.post(group.path() + "/leave", Map.of()).expect(204);
        try (var browser = new Chromium(server)) {
            Page page = browser.page();
            page.context()
                    .newCDPSession(page)
                    .send(
                            "Emulation.setTimezoneOverride",
                            JsonParser.parseString("{timezoneId: 'Asia/Tokyo'}").getAsJsonObject());
            browser.logIn(tess).open("/assignments/" + id);
            browser.sees("Times are in Asia/Tokyo.");
            Locator time = page.locator("vaadin-time-picker input");
            assertThat(time).hasValue("01:00");
            browser.screenshots("class-amend");
            browser.field("Least speed (WPM)").fill("fast");
            browser.button("Save").click();
            browser.sees("The least speed must be a number");
            browser.field("Least speed (WPM)").fill("22,5");
            time.fill("09:00");
            time.press("Enter");
            Chromium.pause(page);
            browser.button("Save").click();
            browser.sees("16 Jan 2031, 09:00 · At least 22.5 WPM");
            assertThat(group.sheet().at("/assignments/0/due").asText()).startsWith("2031-01-16T00:00:00");
            browser.isAccessible();
            browser.screenshots("class-assignments");

            server.operator()
                    .post("/api/assignments/" + id + "/amend", Map.of("due", "2031-01-16T20:00:00Z"))
                    .expect(204);
            browser.link("Gradebook").click();
            browser.sees("due 17 Jan");

            browser.link("See who").click();
            browser.sees("Left by themselves");
            assertThat(browser.button("Reset password " + ada.name())).hasCount(0);
            browser.isAccessible();
            browser.button("Remove " + ada.name()).click();
            Chromium.pause(page);
            browser.screenshots("class-remove");
            browser.button("Remove").click();
            browser.sees("No pupil yet");

            browser.link("Settings").click();
            browser.field("Keep these pupils from visitors").check();
            Api.eventually().until(() -> group.sheet().get("membersOnly").asBoolean());
            browser.isAccessible();
            browser.screenshots("class-settings");
            browser.field("To close it, type its name").fill("7B");
            browser.button("Close for good").click();
            browser.sees("No class yet");
        }
    }

    @Test
    void pupilsPlayAndHearTheVerdictWhileTheReadModelsAreDown() {
        try (var down = Server.fresh("--mongo-uri", "mongodb://127.0.0.1:%d/none".formatted(Ports.free()));
                var browser = new Chromium(down)) {
            Api ada = down.newPlayer("ada");
            ApiClass own = ApiClass.create(down.operator(), "7B").join(ada);
            own.assign("Weak keys", Map.of("mode", "drill"));
            Page page = browser.logIn(ada).open("/to-do");
            browser.sees("Your marks cannot be shown now");
            browser.link("Weak keys").click();
            var typist = new PageTypist(browser).ready();
            typist.type(typist.text());
            assertThat(page.locator(".verdict")).hasText("Passed.");
        }
    }
}
