package dev.typeathon.infra.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class EndedSessionIT {
    @Test
    void formsThatWereOpenDuringARestartWorkAtTheFirstPress() {
        try (var server = Server.fresh();
                var newcomer = new Chromium(server);
                var regular = new Chromium(server)) {
            Api ada = server.newPlayer("ada");
            newcomer.open("/register");
            newcomer.field("Name").fill("grace");
            newcomer.field("Password").fill(Api.PASSWORD);
            regular.open("/login");

            server.kill();
            server.start();

            newcomer.button("Register").click();
            assertThat(newcomer.link("grace")).isVisible();
            assertThat(storageOf(newcomer)).doesNotContain(Api.PASSWORD);

            // The first key finds the session gone, and the rest must not be lost to a reload.
            var slowly = new Keyboard.TypeOptions().setDelay(60);
            regular.field("Name").focus();
            regular.page().keyboard().type(ada.name(), slowly);
            regular.page().keyboard().press("Tab");
            regular.page().keyboard().type(Api.PASSWORD, slowly);
            regular.page().keyboard().press("Enter");
            assertThat(regular.link(ada.name())).isVisible();
        }
    }

    @Test
    void aLongFormKeepsItsChoicesThoughAnotherTabHasBegunANewSession() {
        Server server = Server.shared();
        Api olga = server.newOrganiser("olga");
        try (var browser = new Chromium(server).logIn(olga)) {
            browser.endSession();
            Page page = browser.open("/admin/contests");
            browser.field("Name").fill("Spring cup");
            page.locator("vaadin-select:has(label:text-is('Mode'))").click();
            page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Custom"))
                    .click();
            browser.field("Text").fill("our own words");
            browser.field("Attempts").fill("3");
            browser.field("Let people join with only a nickname").check();

            browser.endSession();
            Page other = page.context().newPage();
            other.navigate("/help");
            other.locator("main > *").first().waitFor();
            page.bringToFront();
            browser.button("Create contest").click();

            String code = page.locator("contest-page").getAttribute("data-code");
            JsonNode contest = olga.get("/api/contests/" + code).expect(200);
            assertThat(contest.path("name").asText()).isEqualTo("Spring cup");
            assertThat(contest.path("mode").asText()).isEqualTo("custom");
            assertThat(contest.path("attempts").asInt()).isEqualTo(3);
            assertThat(contest.path("nicknames").asBoolean()).isTrue();
        }
    }

    @Test
    void aLinkStillLeadsOn() {
        try (var browser = new Chromium(Server.shared())) {
            browser.open("/login");
            browser.endSession();

            browser.link("New here? Make an account").click();

            assertThat(browser.button("Register")).isVisible();
        }
    }

    @Test
    void aClickThatCannotBeRepeatedSafelyIsSaidToBeLost() {
        Server server = Server.shared();
        String ada = Api.unique("ada");
        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            browser.open("/admin/roster");
            browser.upload("class.csv", "login\n" + ada + "\n");
            browser.button("Make 1 account").waitFor();
            browser.endSession();

            browser.button("Make 1 account").click();

            browser.sees("Your last action was not carried out. Please repeat it. The roster’s preview is gone.");
            server.api().get("/api/players/" + ada).problem(404);
            browser.screenshots("page-notice");
            browser.isAccessible();
        }
    }

    @Test
    void aFormIsNotSentForWhoeverHasLoggedInSince() {
        Server server = Server.shared();
        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            Page page = browser.open("/admin/contests");
            browser.field("Name").fill("Nobody's cup");
            page.context().clearCookies();

            browser.button("Create contest").click();

            browser.sees("You were logged out. What was being entered on the last page was not saved.");
            assertThat(browser.field("Name")).isEmpty();
        }
    }

    private static String storageOf(Chromium browser) {
        return (String) browser.page().evaluate("JSON.stringify([sessionStorage, localStorage])");
    }
}
