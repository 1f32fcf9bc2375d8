package dev.typeathon.infra.readmodels;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.typeathon.infra.harness.Api.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Profiles, boards and rebuilds on a real server, over a history whose figures are known. */
class BoardsIT {
    private static final String HOSTILE = "<script>alert(\"x\")</script>";
    private static final MadeUpLog LOG = new MadeUpLog();

    private static Server server;

    @BeforeAll
    static void startOnAHistory() {
        String zoe = LOG.register("Zoë.K");
        for (int game = 1; game <= 12; game++) {
            LOG.play(zoe, 100 + game, 90 + game % 2, game % 2 == 0 ? "there" : HOSTILE, "which");
        }
        String practice = LOG.start(zoe, TypingMode.CUSTOM, true);
        LOG.type(practice, "pack my box with five dozen liquor jugs");
        LOG.append(
                practice, new TypingEvent.Finished(zoe, "text-done", MadeUpLog.result(150, 92, List.of()), false, ""));
        for (int rival = 1; rival <= 24; rival++) {
            LOG.skip(25_000);
            LOG.play(LOG.register("rival" + rival), 90 - rival, 95);
        }
        server = Server.prepared();
        LOG.copyTo(server);
        server.start();
        awaitBoards();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theRoutesGiveTheFiguresAndNameWhatIsWrongWithARequest() {
        JsonNode profile = server.api().get("/api/players/ZO%C3%8B.k").expect(200);
        assertThat(profile.get("name").asText()).isEqualTo("Zoë.K");
        assertThat(profile.get("games").asInt()).isEqualTo(12);
        assertThat(profile.get("allTime")).hasToString("{\"wpm\":106.5,\"accuracy\":90.5}");
        assertThat(profile.get("lastTen")).hasToString("{\"wpm\":107.5,\"accuracy\":90.5}");
        assertThat(profile.at("/mistyped/0")).hasToString("{\"word\":\"which\",\"count\":12}");
        assertThat(profile.get("suddenDeath")).hasToString("{\"best\":0.0,\"games\":0}");
        assertThat(profile.at("/bests/0/wpm").asDouble()).isEqualTo(112);

        assertThat(server.api()
                        .get("/api/leaderboards/typing?limit=1&offset=1")
                        .expect(200)
                        .get("rows"))
                .hasToString(
                        "[{\"rank\":2,\"name\":\"rival1\",\"score\":89,\"games\":1,\"accuracy\":95,\"provisional\":true}]");

        assertThat(server.api().get("/api/players/nobody").problem(404)).contains("no player");
        assertThat(server.api().get("/api/leaderboards/golf").problem(404)).contains("typing, sudden-death");
        assertThat(server.api().get("/api/leaderboards/typing?limit=0").problem(422))
                .contains("limit");
        assertThat(server.api().get("/api/leaderboards/typing?limit=many").problem(400))
                .contains("limit");
        assertThat(server.api().get("/api/players/rival1/games?offset=-1").problem(422))
                .contains("offset");
        assertThat(server.api()
                        .get("/api/leaderboards/typing?search=" + "a".repeat(65))
                        .problem(422))
                .contains("64");
        server.api().post("/api/rebuild", Map.of()).expect(401);
    }

    @Test
    void anOpenBoardFollowsAGameKeepsMyRowInSightAndLeadsToProfiles() {
        Api me = server.newPlayer("newcomer");
        try (var browser = new Chromium(server).logIn(me)) {
            Page page = browser.open("/leaderboards");
            Locator own = page.locator(".board .own");
            assertThat(own).containsText(me.name());
            assertThat(own).isInViewport();
            assertThat(page.locator(".board tbody tr")).hasCount(21);
            browser.isAccessible();
            browser.screenshots("boards");

            String latecomer = LOG.register("latecomer");
            LOG.play(latecomer, 64.5, 97);
            LOG.copyTo(server);
            browser.button("Next").click();
            assertThat(page.locator(".board tr:has-text('latecomer') .board-score"))
                    .hasText("64.5");
            LOG.play(latecomer, 60.5, 97);
            LOG.copyTo(server);
            assertThat(page.locator(".board tr:has-text('latecomer') .board-score"))
                    .hasText("62.5");

            browser.button("Sudden death").click();
            browser.sees("Nobody is on this board yet");
            browser.button("Typing").click();
            browser.field("Find a player").fill("ZOË");
            assertThat(page.locator(".board tbody a")).hasText(new String[] {"Zoë.K", me.name()});

            browser.link("Zoë.K").click();
            checkTheProfile(browser);

            browser.open("/players/" + me.name());
            browser.sees("No games yet");
            browser.open("/players/nobody");
            browser.sees("There is no player of that name.");
        }
    }

    @Test
    void theHistoryIsOnTheReadersClock() {
        try (var tokyo = Chromium.browser().newContext(new Browser.NewContextOptions().setTimezoneId("Asia/Tokyo"))) {
            Page page = tokyo.newPage();
            page.navigate(server.url() + "/players/rival1");
            assertThat(page.locator(".history tbody tr")).containsText("31 Jan 2026, 18:01 JST");
        }
    }

    @Test
    @Tag("slow")
    void aRebuildAndAStartWithoutReadModelsGiveTheSameAnswers() throws IOException {
        Api organiser = server.newOrganiser("organiser");
        eventually().until(() -> answers().toString().contains(organiser.name()));
        List<String> before = answers();

        CompletableFuture<Program.Outcome> rebuild = CompletableFuture.supplyAsync(() -> server.run("rebuild"));
        eventually().pollInterval(Duration.ofMillis(10)).until(() -> {
            assertThat(answers()).isEqualTo(before);
            return rebuild.isDone();
        });
        assertThat(rebuild.join().succeeded()).startsWith("Rebuilt the read models");

        try (var browser = new Chromium(server).logIn(organiser)) {
            browser.open("/admin/read-models");
            browser.button("Rebuild").click();
            assertThat(browser.button("Rebuild")).isDisabled();
            assertThat(browser.page().locator("vaadin-progress-bar")).isVisible();
            eventually().until(() -> {
                assertThat(answers()).isEqualTo(before);
                return organiser
                        .get("/api/rebuild")
                        .expect(200)
                        .get("state")
                        .asText()
                        .equals("done");
            });
            browser.sees("Rebuilt the read models");
            assertThat(browser.button("Rebuild")).isEnabled();
            browser.isAccessible();
            browser.screenshots("rebuild");
        }
        assertThat(answers()).isEqualTo(before);

        server.stop();
        Files.delete(server.data().resolve(CheckpointFile.NAME));
        server.start();
        awaitBoards();
        assertThat(answers()).isEqualTo(before);
    }

    private static void checkTheProfile(Chromium browser) {
        Page page = browser.page();
        assertThat(page.locator("h1")).hasText("Zoë.K");
        assertThat(page.locator(".profile-tiles .figure-value"))
                .hasText(new String[] {"107.5", "90.5%", "106.5", "90.5%", "–"});
        assertThat(page.locator(".shame-word")).hasText(new String[] {"which", HOSTILE, "there"});
        assertThat(page.locator(".profile-bests li")).containsText("112.0 WPM");
        assertThat(page.locator("progress-chart canvas")).hasCount(2);
        assertThat(page.getByLabel("o: missed 1 of 3, 150 ms")).isVisible();
        assertThat(page.locator(".history tbody tr").first()).containsText("unranked");
        assertThat(page.locator(".history tbody tr")).hasCount(10);
        assertThat(page.locator(".history .sparkline polyline").first()).hasAttribute("points", "0,138 1,0");
        browser.isAccessible();
        browser.screenshots("profile");

        browser.button("Next").click();
        assertThat(page.locator(".history tbody tr"))
                .containsText(new String[] {"103.0 WPM", "102.0 WPM", "101.0 WPM"});
        assertThat(page.locator(".history a").first()).hasAttribute("href", Pattern.compile("^/games/t-"));
    }

    private static void awaitBoards() {
        eventually().until(() -> server.api().get("/api/leaderboards/typing").status() == 200);
    }

    private static List<String> answers() {
        return Stream.of("/api/leaderboards/typing", "/api/players/Zo%C3%AB.K", "/api/players/Zo%C3%AB.K/games")
                .map(path -> server.api().get(path).expect(200).toString())
                .toList();
    }
}
