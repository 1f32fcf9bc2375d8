package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** 127 right of 129, from a pack with the longest name, on each page of a phone that shows it. */
@Tag("slow")
class OneGameEverywhereIT {
    private static final String QUOTE = "typing ".repeat(17) + "is over.";

    private final Server server = Server.shared();
    private final String pack = Api.unique("W".repeat(53)).replace('-', 'W');
    private final Api ada = server.newPlayer("Ada");

    @AutoClose
    private final Chromium browser = Chromium.phone(server);

    private final Page page = browser.page();

    @BeforeEach
    void publishThePack() {
        byte[] file = "text,source\n%s,%s\n".formatted(QUOTE, pack).getBytes(StandardCharsets.UTF_8);
        server.operator()
                .send("POST", "/api/packs?kind=quotes&name=" + pack, "application/octet-stream", file)
                .expect(201);
        page.setViewportSize(390, 720);
    }

    @AfterEach
    void retireThePack() {
        server.operator()
                .send("DELETE", "/api/packs/quotes/" + pack, "application/json", new byte[0])
                .expect(204);
    }

    @Test
    void onItsResultReplayProfileAndBoard() {
        PageTypist typist = PageTypist.at(browser.logIn(ada)).choose("Quote");
        typist.unfoldOptions();
        typist.replacingTheGame(() -> browser.field("Collection of quotes").selectOption(pack));
        typist.unfoldOptions();
        browser.button("long").click();
        browser.sees("has no long quote");
        fitsTheScreen("phone-no-quote");
        typist.choose("any").type("#\b#\b" + QUOTE).scored();

        String wpm = typist.figure("wpm");
        assertThat(typist.figure("accuracy")).isEqualTo("98.4%");
        assertThat(typist.stored("").at("/result/accuracy").asDouble()).isEqualTo(98.45);
        for (String action : List.of("New text", "Same text")) {
            assertThat(browser.button(action)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        fitsTheScreen("phone-result");

        browser.link("Replay").click();
        browser.field("Position").press("End");
        assertThat(page.locator("[data-figure=accuracy]")).hasText(new String[] {"98.4%", "98.4%"});
        fitsTheScreen("phone-replay");

        browser.open("/players/" + ada.name());
        assertThat(page.locator(".figure-value")).containsText(new String[] {wpm, "98.4%", wpm, "98.4%"});
        assertThat(page.locator(".profile-bests")).containsText("98.4%");
        assertThat(page.locator(".history")).containsText(wpm + " WPM · 98.4%");

        browser.open("/leaderboards");
        assertThat(page.locator(".board .own td")).containsText(new String[] {"provisional", wpm, "98.4%"});
        browser.sees("Provisional: fewer than ten games");
        fitsTheScreen("phone-board");
        assertThat(ada.get("/api/leaderboards/typing").json().get("own").toString())
                .contains("\"accuracy\":98.45")
                .doesNotContain("unrounded");
    }

    @Test
    void inAContestsStandingsAndOnItsPodium() {
        String closes = Instant.now().plus(Duration.ofDays(1)).toString();
        var order = Map.of("name", pack, "mode", "quote", "pack", pack, "closes", closes);
        String contest = "/contests/"
                + server.operator()
                        .post("/api/contests", order)
                        .expect(201)
                        .get("code")
                        .asText();
        ada.post("/api" + contest + "/join", Map.of()).expect(204);
        String game = ada.post("/api" + contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(ada);
        typist.send(game, 0, typist.keys("#⌫#⌫" + QUOTE, 0));

        browser.open(contest);
        assertThat(page.locator(".contest-status")).hasText(Pattern.compile("Open until .*\\d:\\d\\d [A-Z]{3}"));
        assertThat(page.locator(".standings tbody")).containsText("98.4%");
        fitsTheScreen("phone-standings");

        server.operator().post("/api" + contest + "/close", Map.of()).expect(204);
        browser.link("Podium and replay").click();
        assertThat(page.locator(".podium")).containsText("98.4%");
        fitsTheScreen("phone-podium");
    }

    /** A phone widens its window to fit a wide page, so the measure is the screen. */
    private void fitsTheScreen(String name) {
        browser.screenshots(name);
        assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as(name)
                .isLessThanOrEqualTo(390);
    }
}
