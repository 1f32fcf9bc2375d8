package dev.typeathon.infra.players;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.RequestOptions;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What one person at a browser leaves for the next, and what the next can do to them. */
@Tag("slow")
class SharedComputerIT {
    private static final String DIARY = "dear diary nobody must know";
    private static final String LOGIN = "typeathon-player";

    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("ada");
    private final Chromium browser = new Chromium(server);
    private final Page page = browser.page();

    @AfterEach
    void close() {
        browser.close();
    }

    @Test
    void loggingOutNeedsNoSessionAndLeavesNothingInAnyTab() {
        PageTypist.at(browser.logIn(ada)).paste(DIARY).type("dear");
        Page otherTab = page.context().newPage();
        otherTab.navigate("/");
        assertThat(otherTab.locator(".sheet")).containsText("diary");
        page.bringToFront();
        browser.open("/account?first");
        browser.open("/account");
        browser.endSession();
        page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("XSRF-TOKEN"));

        browser.button("Log out").click();

        browser.link("Register").waitFor();
        assertThat(cookies(LOGIN)).isEmpty();
        assertThat(otherTab.locator(".page-notice")).containsText("You were logged out.");
        assertThat(otherTab.locator(".sheet")).not().containsText("diary");
        assertThat(List.of(stored(page), stored(otherTab))).noneMatch(values -> values.contains("diary"));
        page.goBack();
        browser.sees("Welcome back");
        page.goBack();
        new PageTypist(browser).ready();
        assertThat(page.locator("body")).not().containsText("diary");
    }

    @Test
    void theFirstClickLogsOutAfterARestart() {
        try (var restarting = Server.fresh();
                var own = new Chromium(restarting)) {
            own.logIn(restarting.newPlayer("cy")).open("/account");
            own.button("Log out").waitFor();
            restarting.kill();
            restarting.start();

            own.button("Log out").click();

            own.link("Register").waitFor();
            own.open("/account");
            own.sees("Welcome back");
        }
    }

    @Test
    void loggingOutHoldsWithoutAConnection() {
        PageTypist.at(browser.logIn(ada)).paste(DIARY);
        browser.open("/account");
        browser.button("Log out").waitFor();
        page.context().setOffline(true);

        browser.button("Log out").click();

        browser.sees("You are logged out. The server cannot be reached.");
        assertThat(page.getByText(ada.name()).first()).isHidden();
        assertThat(stored(page)).doesNotContain("diary");
        page.context().setOffline(false);
        browser.open("/account");
        browser.sees("Welcome back");
        assertThat(cookies(LOGIN)).isEmpty();
        browser.logIn(ada);
    }

    @Test
    void loggingOutSendsUnsentKeysOrSaysThatItCouldNot() {
        String sent = typeUnheard();
        page.unrouteAll();
        browser.button("Log out").click();
        browser.link("Register").waitFor();

        assertThat(ada.get("/api/games/" + sent + "/record").expect(200).get("keys"))
                .hasSize(4);
        assertThat(page.locator(".page-notice")).hasCount(0);

        typeUnheard();
        browser.button("Log out").click();

        browser.sees("were not saved");
    }

    @Test
    void loggingOutHoldsIfThePageIsLeftWhileItsKeysAreOnTheirWay() {
        typeUnheard();
        page.route("**/input", neverAnswered -> {});

        browser.button("Log out").click();
        browser.open("/account");

        browser.sees("Welcome back");
        browser.sees("were not saved");
        assertThat(stored(page)).doesNotContain("diary");
    }

    @Test
    void anotherPersonsLoginClearsTheBrowserToo() {
        PageTypist.at(browser.logIn(ada)).paste(DIARY).type("dear");

        browser.logIn(server.newPlayer("bo"));

        new PageTypist(browser).ready();
        assertThat(stored(page)).doesNotContain("diary");
        page.goBack();
        page.goBack();
        new PageTypist(browser).ready();
        assertThat(page.locator("body")).not().containsText("diary");
    }

    @Test
    void aLoginEndsWithTheBrowserAndTakesTheCustomTextAlong() {
        PageTypist.at(browser.logIn(ada)).choose("Words", "10").paste(DIARY);
        List<Cookie> lasting = page.context().cookies().stream()
                .filter(cookie -> cookie.expires > 0)
                .toList();

        page.context().clearCookies();
        page.context().addCookies(lasting);
        Page nextDay = page.context().newPage();
        page.close();
        nextDay.navigate("/");

        assertThat(nextDay.locator(".surface.ready")).isVisible();
        assertThat(nextDay.locator(".nav-account")).containsText("Log in");
        assertThat(stored(nextDay)).doesNotContain("diary").contains("words\\\":10");
    }

    @Test
    void aNewPasswordKeepsTheKindOfLogin() {
        browser.logIn(ada);
        changePassword(Api.PASSWORD, "battery staple");
        assertThat(cookies(LOGIN).get(0).expires).isNegative();

        fillLogin("battery staple");
        browser.field("Stay logged in").check();
        sendLogin();
        changePassword("battery staple", Api.PASSWORD);

        assertThat(cookies(LOGIN).get(0).expires).isPositive();
    }

    @Test
    void aVisitorsGamesGoToAnAccountOnlyIfItsPlayerSaysSo() {
        PageTypist.at(browser);
        browser.open("/login");
        browser.sees("Forgot your password?");
        assertThat(page.getByText("as a visitor")).hasCount(0);

        String strangers = playAsVisitor();
        fillLogin(Api.PASSWORD);
        browser.sees("Add the 1 game played here as a visitor");
        browser.isAccessible();
        browser.screenshots("login");
        sendLogin();
        browser.open("/account");
        browser.button("Log out").click();
        browser.link("Register").waitFor();

        String own = playAsVisitor();
        fillLogin(Api.PASSWORD);
        browser.field("Add the 1 game played here as a visitor to my account").check();
        sendLogin();

        assertThat(ada.get("/api/account/data").text()).contains(own).doesNotContain(strangers);
    }

    @Test
    void registeringKeepsAVisitorsGamesAndText() {
        String game = playAsVisitor();
        String name = Api.unique("bo");

        browser.register(name);

        assertThat(server.api()
                        .logIn(name, Api.PASSWORD)
                        .get("/api/account/data")
                        .text())
                .contains(game);
        assertThat(stored(page)).contains("to be");
    }

    @Test
    void deletingAnAccountNeedsItsPasswordAndNotOnlyItsCookie() {
        server.operator().post("/api/players/" + ada.name() + "/promote", Map.of());
        PageTypist.at(browser.logIn(ada)).paste(DIARY);
        browser.open("/account");
        var asThePage = RequestOptions.create()
                .setHeader("X-XSRF-TOKEN", cookies("XSRF-TOKEN").get(0).value);

        assertThat(Stream.of("/api/account", "/api/players/" + ada.name()))
                .allMatch(path -> page.request().delete(path, asThePage).text().contains("asks for your password"));
        browser.field("Type your password to confirm").fill(ada.name());
        browser.button("Delete my account").click();
        browser.sees("The password is wrong.");
        Chromium.pause(page);
        browser.field("Type your password to confirm").fill(Api.PASSWORD);
        browser.button("Delete my account").click();

        browser.link("Register").waitFor();
        assertThat(ada.get("/api/account/data").status()).isEqualTo(401);
        assertThat(stored(page)).doesNotContain("diary");
        assertThat(page.locator(".page-notice")).hasCount(0);
    }

    @Test
    void guessesLockOutNeitherAKnownBrowserNorAnotherAddress() {
        browser.logIn(ada).logIn(server.newPlayer("bo")).open("/account");
        browser.button("Log out").click();
        browser.link("Register").waitFor();
        fillLogin(Api.PASSWORD);
        guessUntilRefused();

        sendLogin();

        guessUntilRefused();
        try (var atHome = new Chromium(server)) {
            atHome.page().setExtraHTTPHeaders(Map.of("X-Forwarded-For", "192.0.2.7"));
            atHome.logIn(ada).sees(ada.name());
        }
    }

    private void guessUntilRefused() {
        Map<String, String> guess = Map.of("name", ada.name(), "password", "a wild guess");
        assertThat(Stream.generate(() -> server.api().post("/api/tokens", guess))
                        .limit(15)
                        .anyMatch(reply -> reply.status() == 429))
                .isTrue();
    }

    /** Leaves four keys that the server has not had, and ends on the account's page. */
    private String typeUnheard() {
        PageTypist typist = PageTypist.at(browser.logIn(ada)).paste(DIARY);
        page.route("**/input", Route::abort);
        String game = typist.type("dear").gameId();
        browser.open("/account");
        return game;
    }

    private String playAsVisitor() {
        return PageTypist.at(browser).paste("to be").type("to be").scored().gameId();
    }

    private void fillLogin(String password) {
        browser.open("/login");
        browser.field("Name").fill(ada.name());
        browser.field("Password").fill(password);
    }

    private void sendLogin() {
        browser.button("Log in").click();
        page.waitForURL(server.url() + "/");
        browser.link("Account").waitFor();
    }

    private void changePassword(String current, String fresh) {
        browser.open("/account");
        browser.field("Current password").fill(current);
        browser.field("New password").fill(fresh);
        browser.button("Change password").click();
        browser.sees("Your password is changed.");
    }

    private List<Cookie> cookies(String name) {
        return page.context().cookies().stream()
                .filter(cookie -> cookie.name.equals(name))
                .toList();
    }

    private static String stored(Page tab) {
        return (String) tab.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}, history.state])");
    }
}
