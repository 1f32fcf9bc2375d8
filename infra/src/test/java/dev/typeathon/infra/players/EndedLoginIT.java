package dev.typeathon.infra.players;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Pages that are still open when their login ends. */
@Tag("slow")
class EndedLoginIT {
    private static final Pattern FOR_SCRIPTS = Pattern.compile("Bearer|CSRF|/api/|another player's");

    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("ada");
    private final Chromium browser = new Chromium(server);
    private final Page page = browser.page();
    private final Locator notice = page.locator(".page-notice");

    @AfterEach
    void close() {
        browser.close();
    }

    @Test
    void aTypistIsToldAndLosesNoKeyByLoggingInAgain() {
        PageTypist typist = PageTypist.at(browser.logIn(ada)).paste("to be");
        String game = typist.gameId();
        expire();

        typist.type("to");

        isToldOf("You were logged out.");
        browser.isAccessible();
        browser.screenshots("logged-out");
        browser.link("Log in again").click();
        browser.sees("This tab keeps the last keys");
        logInHere();
        Api.eventually()
                .until(() -> ada.get("/api/games/" + game + "/record")
                                .json()
                                .path("keys")
                                .size()
                        > 0);
        assertThat(notice).hasCount(0);
    }

    @Test
    void theBombGameAndTheQuizSaySoAndTheLinkLeadsBack() {
        browser.logIn(ada).open("/bomb");
        page.locator(".bomb-panel").waitFor();
        expire();
        page.keyboard().press("Enter");
        isToldOf("You were logged out.");
        browser.link("Log in again").click();
        logInHere();
        assertThat(page).hasURL(server.url() + "/bomb");

        browser.open("/trivia");
        page.locator("main .primary").waitFor();
        administer(ada.name(), "suspend");
        page.locator("main .primary").click();

        isToldOf("Your account is suspended.");
    }

    @Test
    void aFlowPageSaysSoAfterANewPasswordOrErasure() {
        browser.logIn(ada).open("/account");
        browser.field("New password").fill("battery staple");
        server.operator()
                .post("/api/players/" + ada.name() + "/reset-password", Map.of())
                .expect(200);

        // Not the button: the field's own request may meet the ended login first, and take the page away.
        page.keyboard().press("Enter");

        browser.sees("Welcome back");
        isToldOf("You were logged out. What was being entered on the last page was not saved.");

        Api bo = server.newPlayer("bo");
        browser.logIn(bo).open("/leaderboards");
        bo.send("DELETE", "/api/account", "application/json", new byte[0]).expect(204);

        isToldOf("You were logged out.");
        assertThat(page).hasURL(Pattern.compile("/leaderboards"));
    }

    @Test
    void aNicknameIsBackOnceReinstatedAndIsDeletedByItsName() {
        Map<String, Object> order = Map.of("name", "Cup", "mode", "timed", "nicknames", true);
        String code = server.operator()
                .post("/api/contests", order)
                .expect(201)
                .get("code")
                .asText();
        String nickname = Api.unique("nick");
        browser.open("/contests/" + code);
        browser.field("Nickname").fill(nickname);
        browser.screenshots("nickname");
        browser.button("Join").click();
        browser.sees("You are in.");

        administer(nickname, "suspend");
        isToldOf("Your account is suspended.");
        page.reload();
        isToldOf("Your account is suspended.");
        browser.screenshots("suspended");
        administer(nickname, "reinstate");
        browser.link("Load the page again").click();

        browser.link(nickname).waitFor();
        assertThat(notice).hasCount(0);
        browser.open("/account");
        browser.sees("You have no password.");
        browser.screenshots("nickname-account");
        browser.field("Type your name to confirm").fill(nickname);
        browser.button("Delete my account").click();
        browser.link("Register").waitFor();
        server.api().register(nickname);
    }

    @Test
    void aPageGetsSentencesForPeopleWhereAScriptGetsItsOwn() {
        browser.open("/help");
        page.route(
                "**/api/bomb-games",
                route -> route.fulfill(new Route.FulfillOptions().setStatus(502).setBody("Bad Gateway")));
        String detail =
                "([path, body]) => import('/js/api.js').then(api => api.post(path, body)).then(reply => reply.body.detail)";

        assertThat(page.evaluate(detail, new Object[] {"/api/bomb-games", Map.of()}))
                .isEqualTo("The server cannot be reached.");
        assertThat(page.evaluate(detail, new Object[] {"/api/contests", Map.of()}))
                .isEqualTo("Log in first.");
        assertThat(page.evaluate(detail, new Object[] {"/api/typing-games", Map.of("seconds", "soon")}))
                .isEqualTo("This page is out of date. Load it again.");
        assertThat(page.evaluate(detail, new Object[] {"/api/games/t-gone/abandon", Map.of()}))
                .isEqualTo("That is no longer there. Load the page again.");
        assertThat(ada.post("/api/games/t-gone/abandon", Map.of()).problem(404)).contains("t-gone");
        assertThat(server.api().post("/api/contests", Map.of()).problem(401)).contains("Authorization: Bearer");
    }

    private void expire() {
        page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("typeathon-player"));
    }

    private void administer(String name, String action) {
        server.operator().post("/api/players/" + name + "/" + action, Map.of()).expect(204);
    }

    private void isToldOf(String sentence) {
        assertThat(notice).containsText(sentence);
        assertThat(page.locator("#outlet")).not().containsText(FOR_SCRIPTS);
    }

    private void logInHere() {
        browser.field("Name").fill(ada.name());
        browser.field("Password").fill(Api.PASSWORD);
        browser.button("Log in").click();
        browser.link("Account").waitFor();
    }
}
