package dev.typeathon.infra.readmodels;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.typeathon.infra.harness.Api.eventually;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.bots.VaadinPage;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A leaderboard that is left open while the ranks change, the network goes, and the server restarts. */
@Tag("slow")
class OpenBoardIT {
    private static final MadeUpLog LOG = new MadeUpLog();

    private static Server server;

    @BeforeAll
    static void startOnAHistory() {
        for (int rival = 1; rival <= 24; rival++) {
            LOG.play(LOG.register("rival" + rival), 90 - rival, 95);
        }
        server = Server.prepared();
        LOG.copyTo(server);
        server.start();
        eventually().until(() -> server.api().get("/api/leaderboards/typing").status() == 200);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aPollThatFindsNothingNewChangesNothingOnThePage() throws IOException {
        VaadinPage page = VaadinPage.open(server.url(), "leaderboards", List.of());
        eventually().until(() -> !page.poll().text().contains("\"changes\""));
        page.connection().close();
    }

    @Test
    void theFocusFollowsAPlayerWhoIsOvertaken() {
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards");
            page.waitForResponse(
                    reply -> reply.request().postData().contains("focusin"), browser.link("rival1")::focus);

            enter("overtaker", 150);

            assertThat(page.locator(".board tbody a").first()).hasText("overtaker");
            assertThat(browser.link("rival1")).isFocused();
        }
    }

    @Test
    void itCatchesUpAfterTheNetworkWasLost() {
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards");
            assertThat(browser.link("rival2")).isVisible();
            page.context().setOffline(true);
            browser.sees("The server cannot be reached.");
            enter("meanwhile", 80.5);
            page.waitForTimeout(3_000);
            assertThat(browser.link("rival2")).isVisible();
            browser.screenshots("boards-offline");

            page.context().setOffline(false);

            assertThat(browser.link("meanwhile")).isVisible();
            enter("afterwards", 79.5);
            assertThat(browser.link("afterwards")).isVisible();
            assertThat(page.getByText("The server cannot be reached.")).hasCount(0);
        }
    }

    @Test
    void itGoesOnAfterARequestThatIsNeverAnswered() {
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards");
            assertThat(browser.link("rival2")).isVisible();
            var swallowed = new AtomicBoolean();
            page.route(Pattern.compile("v-r=uidl"), request -> {
                if (swallowed.getAndSet(true)) {
                    request.resume();
                }
            });
            page.waitForCondition(swallowed::get);

            enter("unheard", 78.5);

            assertThat(browser.link("unheard")).isVisible();
        }
    }

    @Test
    void itComesBackAfterARestartWithItsSearchAndItsPage() {
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards");
            Locator place = page.locator(".pager span");
            browser.field("Find a player").fill("rival");
            assertThat(page).hasURL(Pattern.compile("search=rival\\b"));
            browser.button("Next").click();
            assertThat(place).hasText("21–24 of 24");
            assertThat(page).hasURL(Pattern.compile("page=2\\b"));

            server.kill();
            browser.sees("The server cannot be reached.");
            enter("rival25", 1);
            server.start();

            assertThat(place).hasText("21–25 of 25");
            assertThat(browser.field("Find a player")).hasValue("rival");
        }
    }

    @Test
    void anAddressThatLeadsNowhereShowsWhatIsNearest() {
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards?board=golf&pack=none&search=rival1&page=999");
            assertThat(browser.button("Typing")).hasAttribute("aria-pressed", "true");
            assertThat(page.locator(".board tbody tr")).hasCount(11);

            browser.field("Find a player").fill("<b>ë & 50% + ..");
            browser.sees("Nobody by that name");
            assertThat(page).hasURL(Pattern.compile("search=%3Cb"));
            page.reload();
            assertThat(browser.field("Find a player")).hasValue("<b>ë & 50% + ..");
        }
    }

    private static void enter(String name, double wpm) {
        LOG.play(LOG.register(name), wpm, 95);
        LOG.copyTo(server);
    }
}
