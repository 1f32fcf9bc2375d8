package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A race among people who join late, click twice and go Back. */
@Tag("slow")
class UntidyRaceIT {
    /** A race waits a second for each character, so one long word keeps a busy machine inside the deadline. */
    private static final String TEXT = "go " + "wombat".repeat(50);

    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");
    private final Api ada = server.newPlayer("Ada");
    private final Api bo = server.newPlayer("Bo");

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();

    @Test
    void aRacerIsInTheStandingsUnderTheirResultAndComesBackToItFromAReplay() {
        String contest = create(1);
        browser.logIn(ada).open(contest);
        browser.sees("Waiting for players");
        // The page hears of both joins and of the start at once.
        page.context().setOffline(true);
        join(contest, ada);
        join(contest, bo);
        olga.post("/api" + contest + "/start", Map.of()).expect(204);
        bo.post("/api" + contest + "/attempts", Map.of()).expect(201);
        page.context().setOffline(false);

        var typist = new PageTypist(browser).racing().type("go x ").scored();
        String wpm = typist.figure("wpm");
        browser.sees("You are number 1, with %s WPM.".formatted(wpm));
        assertThat(page.locator(".standings tbody tr")).hasCount(2);
        browser.screenshots("contest-result-in-round");

        olga.post("/api" + contest + "/stop", Map.of()).expect(204);
        page.locator(".standings a.counted").click();
        page.locator("typing-replay .result").waitFor();
        page.goBack();
        assertThat(page.locator("typing-game [data-figure=wpm]")).hasText(wpm);
    }

    @Test
    void onASlowNetworkEachOfTheHostsButtonsActsOnceHoweverOftenItIsPressed() {
        String contest = create(2);
        join(contest, ada);
        // With only some still racing, "End the round" comes out of the menu.
        join(contest, bo);
        browser.logIn(olga).open(contest);
        var questions = new ArrayList<String>();
        page.onDialog(dialog -> {
            questions.add(dialog.message());
            dialog.accept();
        });

        pressImpatiently(browser.button("Start round 1"), "**/start");
        ada.post("/api" + contest + "/attempts", Map.of()).expect(201);
        pressImpatiently(browser.button("End the round"), "**/stop?*");
        pressImpatiently(browser.button("Grant %s another attempt".formatted(ada.name())), "**/grants");
        pressImpatiently(browser.button("Start round 2"), "**/start");

        assertThat(questions).hasSize(1);
        assertThat(page.locator(".controls .problem")).isEmpty();
        assertThat(page.locator(".contest-status")).hasText("Round 2 of 3 is on");
    }

    /** A double click, and Enter when nothing seems to happen. */
    private void pressImpatiently(Locator button, String route) {
        var held = new ArrayList<Route>();
        page.route(route, request -> held.add(request));
        button.dblclick();
        browser.sees("Working…");
        Chromium.pause(page);
        button.press("Enter");
        Chromium.pause(page);

        assertThat(held).hasSize(1);
        held.get(0).resume();
        assertThat(page.locator(".controls .progress")).isEmpty();
        page.unroute(route);
    }

    private String create(int rounds) {
        var order = Map.of("name", "Cup", "mode", "custom", "text", TEXT, "attempts", rounds);
        return "/contests/"
                + olga.post("/api/contests", order).expect(201).get("code").asText();
    }

    private static void join(String contest, Api player) {
        player.post("/api" + contest + "/join", Map.of()).expect(204);
    }
}
