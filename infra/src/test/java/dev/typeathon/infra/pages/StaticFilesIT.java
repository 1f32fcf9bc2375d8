package dev.typeathon.infra.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.pages.RecordingProxy.Load;
import dev.typeathon.infra.pages.RecordingProxy.Request;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a page asks of the server, with an empty cache and with a full one. */
class StaticFilesIT {
    private final Server server = Server.shared();

    @Test
    void aSecondVisitToTheFirstPageMakesAtMostEightRequests() throws IOException {
        try (var proxy = new RecordingProxy(server.url());
                Chromium browser = proxy.newBrowser()) {
            Load cold = proxy.load(browser, "/", ".word");
            Load warm = proxy.load(browser, "/", ".word");

            assertThat(cold.failures()).isEmpty();
            assertThat(cold.requests())
                    .map(Request::target)
                    .noneMatch(target -> target.matches("/(js|css|fonts|img)/.*"));
            assertThat(warm.failures()).isEmpty();
            assertThat(warm.requests()).hasSizeBetween(1, 8);
            browser.screenshots("first-page-from-cache");
        }
    }

    @Test
    void aPlainAddressImportsTheModuleThatThePageRuns() throws IOException {
        try (var proxy = new RecordingProxy(server.url());
                Chromium browser = proxy.newBrowser()) {
            proxy.load(browser, "/help", "h1");
            browser.page().context().setOffline(true);

            assertThat(browser.page().evaluate("import('/js/page/recovery.js').then(Object.keys)"))
                    .asString()
                    .contains("reloadKeepingInput");
        }
    }

    @Test
    void aScriptOfAnotherBuildIsNotFoundAndThatAnswerIsNotKept() {
        Api.Reply reply = server.api().get("/static/000000000000/js/api.js");

        assertThat(reply.status()).isEqualTo(404);
        assertThat(reply.header("Cache-Control")).contains("no-store");
    }

    @Test
    void someoneWhoHasNotJoinedARaceLoadsNoOtherGameAndNoSeat() throws IOException {
        try (var proxy = new RecordingProxy(server.url());
                Chromium browser = proxy.newBrowser()) {
            Load load = proxy.load(browser, newRace(), "contest-page :text('0 players')");

            assertThat(load.failures()).isEmpty();
            assertThat(load.requests())
                    .map(Request::target)
                    .noneMatch(target -> target.matches(".*/js/(bomb/|quiz/|contests/seat).*"));
            browser.screenshots("contest-from-empty-cache");
        }
    }

    @Test
    void aGameWhoseScriptDoesNotArriveSaysSoAndComesWithAReload() {
        try (var browser = new Chromium(server)) {
            browser.page().route("**/typing-contest.js", Route::abort);
            browser.open(newRace());
            browser.sees("The game did not load. Reload the page.");

            browser.page().unrouteAll();
            browser.page().reload();
            browser.sees("0 players");
        }
    }

    private String newRace() {
        return "/contests/"
                + server.operator()
                        .post("/api/contests", Map.of("name", "Assembly", "mode", "timed", "nicknames", true))
                        .expect(201)
                        .get("code")
                        .asText();
    }
}
