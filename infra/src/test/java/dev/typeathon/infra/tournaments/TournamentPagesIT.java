package dev.typeathon.infra.tournaments;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ScreenshotAnimations;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A tournament of typing stages, as its organiser, its projectors and its players see it. */
class TournamentPagesIT {
    /** A race waits a second for each character, so one long word keeps a busy machine inside the deadline. */
    private static final String TEXT = "go on " + "wombat".repeat(30);

    private static final String SKIP_A_WORD = "x ";
    private static final String FULL_NAME = "Bożena O'Neill";
    private static final String NAME = "Autumn <b>Cup</b>";

    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");
    private final Api bo = server.newPupil("Bo", FULL_NAME);
    private final String ada = Api.unique("Ada");

    @Test
    void theFormStartsFromTheClassicEveningAndKeepsItsLayoutThroughAnEndedSession() {
        try (var organiser = new Chromium(server).logIn(olga)) {
            Page page = organiser.open("/admin/tournaments");
            organiser.field("Teams").fill("Red\nBlue");
            press(organiser, "The classic evening");
            press(organiser, "Move up stage 4");
            page.waitForURL(url -> url.endsWith("1-2-4-3"));
            press(organiser, "Create tournament");
            assertThat(page.locator(".form > .problem")).containsText("Stage 3 (Final)");
            press(organiser, "Remove stage 4");
            assertThat(page.locator(".stage-card")).hasCount(3);
            press(organiser, "Add a stage");
            Locator added = page.locator(".stage-card").nth(3);
            added.getByLabel("Stage name").fill("Blues");
            added.locator("vaadin-select").last().click();
            page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Some teams"))
                    .click();
            added.getByLabel("Blue", new Locator.GetByLabelOptions().setExact(true))
                    .check();
            organiser.isAccessible();
            organiser.screenshots("tournament-form");

            organiser.endSession();
            press(organiser, "Create tournament");

            String code = page.locator("tournament-page").getAttribute("data-code");
            JsonNode stages = olga.get("/api/tournaments/" + code).expect(200).get("stages");
            assertThat(stages.findValuesAsText("name")).containsExactly("Heat", "Bomb round", "Final", "Blues");
            assertThat(stages.findValuesAsText("game")).containsExactly("typing", "bomb", "typing", "typing");
            assertThat(stages.at("/2/admit/of")).hasToString("[1,2]");
            assertThat(stages.at("/3/admit/teams")).hasToString("[\"Blue\"]");
            assertThat(organiser.open("/admin/tournaments").locator(".contest-list"))
                    .containsText(code);
        }
    }

    @Test
    void spaceAloneRunsTheEveningAndEveryPageFollowsToTheCertificates() {
        String code = create(List.of(
                stage("Heat", Map.of()),
                stage("Second heat", Map.of()),
                stage("Final", Map.of("top", 1, "of", List.of(2)))));
        String path = "/tournaments/" + code;
        try (var host = new Chromium(server).logIn(olga);
                var wall = new Chromium(server);
                var phone = Chromium.phone(server);
                var laptop = new Chromium(server).logIn(bo)) {
            host.page().setViewportSize(1920, 1080);
            host.open(path + "/projector");
            wall.open(path + "/projector");
            join(code, phone, laptop);
            host.sees("2 players joined");
            look(host, "lobby");
            look(phone, "page-lobby");

            space(host, "Open stage 1: Heat");
            assertThat(wall.page().locator("contest-projector .invitation-code"))
                    .hasText(code);
            look(phone, "page-stage-lobby");
            race(host, phone, laptop);
            phone.sees("You are 1st overall, with 100 points");
            laptop.sees("Heat: 2nd place, +80 points.");
            space(host, "Overall table");
            assertThat(wall.page().locator(".board-points")).hasText(new String[] {"100", "80"});

            space(host, "Open stage 2: Second heat");
            laptop.sees("Stage 2: Second heat");
            laptop.sees("the countdown starts by itself");
            assertThat(laptop.page().locator("typing-game")).hasCount(0);
            race(host, laptop, phone);
            space(host, "Overall table");
            host.button("Open stage 3: Final").waitFor();
            host.page().reload();
            assertThat(host.page().locator(".board .movement")).hasText(new String[] {"▲1", "▼1"});
            look(host, "table");
            phone.sees("You are 2nd overall, with 180 points");
            phone.isAccessible();
            phone.fitsAcross();
            look(phone, "page-between");

            space(host, "Open stage 3: Final");
            phone.sees("Final is for the winner of Second heat.");
            look(phone, "page-watching");
            race(host, laptop);
            laptop.sees("Your place is still a secret");
            space(host, "Overall table");
            space(host, "Reveal 2nd place");
            assertThat(host.page().locator(".board-name")).hasText(new String[] {"?", ada + " Red"});
            assertThat(wall.page().locator(".board-name")).hasText(new String[] {"?", ada + " Red"});
            look(host, "reveal");
            assertThat(podiumsOf(bo, olga).findValuesAsText("kind")).doesNotContain("tournament");
            laptop.open(path + "/certificates/" + bo.name());
            laptop.sees("There is no certificate");

            space(host, "Reveal the champion");
            assertThat(wall.page().locator(".honours .name-tag")).hasText(new String[] {bo.name(), "Blue"});
            host.isAccessible();
            look(host, "champion");
            certificates(path, host, wall, phone);
            assertThat(podiumsOf(bo, bo).findValuesAsText("code")).contains(code);
            assertThat(podiumsOf(bo, server.api()).findValues("code")).isEmpty();
            assertThat(phone.open("/players/" + bo.name()).locator(".podium-line"))
                    .hasCount(4);
            look(phone, "profile");
        }
    }

    @Test
    void aPageKeepsItsStageUntilItsKeysAreSent() {
        String code = create(List.of(stage("Heat", Map.of()), stage("Final", Map.of())));
        String path = "/api/tournaments/" + code;
        bo.post(path + "/join", Map.of()).expect(204);
        try (var player = new Chromium(server).logIn(bo);
                var organiser = new Chromium(server).logIn(olga)) {
            Page page = player.open("/tournaments/" + code);
            organiser.open("/tournaments/" + code);
            space(organiser, "Open stage 1: Heat");
            player.sees("Stage 1: Heat");
            space(organiser, "Start the race");
            var typist = new PageTypist(player).racing();
            String game = typist.gameId();
            page.route("**/input", Route::abort);
            typist.type("go on " + SKIP_A_WORD);
            String heat = olga.get(path).expect(200).at("/stages/0/contest").asText();
            olga.post("/api/contests/" + heat + "/stop", Map.of()).expect(204);
            organiser.button("Open stage 2: Final").waitFor();
            organiser.isAccessible();
            organiser.screenshots("tournament-desk");
            space(organiser, "Open stage 2: Final");

            assertThat(page.locator("tournament-page > .contest-summary")).containsText("Stage 2 of 2");
            page.waitForResponse("**" + path, () -> {});
            assertThat(page.locator("contest-page")).hasAttribute("data-code", heat);
            page.unroute("**/input");

            assertThat(page.locator(".tournament-stage > h2")).hasText("Stage 2: Final");
            assertThat(olga.get("/api/games/" + game + "/record").expect(200).get("keys"))
                    .hasSize(8);

            organiser.page().onDialog(question -> question.accept());
            press(organiser, "Remove " + bo.name() + " from the tournament");
            player.sees("An organiser has removed you from this tournament.");
            player.open("/contests/" + heat);
            player.link("Stage 1 of tournament " + code).click();
            page.locator("tournament-page").waitFor();
        }
    }

    @Test
    void aContestOnItsOwnGivesCertificatesToo() {
        var order = Map.of(
                "name",
                NAME,
                "mode",
                "custom",
                "text",
                "go on",
                "closes",
                Instant.now().plus(Duration.ofHours(1)));
        String path = "/contests/"
                + olga.post("/api/contests", order).expect(201).get("code").asText();
        bo.post("/api" + path + "/join", Map.of()).expect(204);
        String game = bo.post("/api" + path + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(bo, 60);
        typist.send(game, 0, typist.keys("go on", 0));
        olga.post("/api" + path + "/close", Map.of()).expect(204);
        try (var player = new Chromium(server).logIn(bo)) {
            Page page = player.open(path);
            player.link("Your certificate").click();

            assertThat(page.locator(".certificate-body"))
                    .hasText(Pattern.compile(FULL_NAME + "1st place of 1[.0-9]+ WPM"));
            assertThat(page.locator(".certificate a")).hasAttribute("href", "/games/" + game);
        }
    }

    private String create(List<Map<String, Object>> stages) {
        var order = Map.of(
                "name", NAME, "teams", List.of("Red", "Blue"), "nicknames", true, "hideTable", true, "stages", stages);
        return olga.post("/api/tournaments", order).expect(201).get("code").asText();
    }

    private static Map<String, Object> stage(String name, Map<String, Object> admit) {
        return admit.isEmpty()
                ? Map.of("name", name, "mode", "custom", "text", TEXT)
                : Map.of("name", name, "mode", "custom", "text", TEXT, "admit", admit);
    }

    private void join(String code, Chromium phone, Chromium laptop) {
        phone.open("/contests");
        phone.field("Code").fill(code.toLowerCase(Locale.ROOT));
        phone.field("Code").press("Enter");
        phone.field("Nickname").fill(ada);
        phone.page().locator("vaadin-select").click();
        phone.page()
                .getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Red"))
                .click();
        look(phone, "page-door");
        press(phone, "Join");
        phone.sees("You are in, for team Red");

        laptop.open("/tournaments/" + code);
        laptop.button("Join").click();
        laptop.sees("Stay on this page");
        laptop.field("Team").selectOption("Blue");
        laptop.sees("You are in, for team Blue");
    }

    /** The first types more than the others, and finishes sooner. */
    private static void race(Chromium host, Chromium... players) {
        for (Chromium player : players) {
            player.sees("the countdown starts by itself");
        }
        space(host, "Start the race");
        for (Chromium player : players) {
            new PageTypist(player)
                    .racing()
                    .type((player == players[0] ? "go on " : "go " + SKIP_A_WORD) + SKIP_A_WORD)
                    .scored();
        }
    }

    private void certificates(String path, Chromium host, Chromium visitor, Chromium phone) {
        phone.link("Your certificate").waitFor();
        look(phone, "page-finished");
        phone.link("Your certificate").click();
        Locator own = phone.page().locator(".certificate");
        assertThat(own).containsText(NAME + ada + "2nd place of 2" + "180 points · team Red");
        phone.fitsAcross();
        look(phone, "certificate");
        own.locator("a").click();
        phone.page().waitForURL("**/games/*");

        phone.page().navigate(path + "/certificates/" + bo.name());
        phone.sees("A certificate is for its player and for organisers.");
        assertThat(phone.open(path + "/certificates").locator(".certificate h2"))
                .hasText(ada);
        visitor.page().navigate(path + "/certificates/" + ada);
        visitor.page().waitForURL(url -> url.contains("/login"));

        host.link("Certificates").click();
        assertThat(host.page().locator(".certificate h2")).hasText(new String[] {FULL_NAME, ada});
        host.isAccessible();
        var printer = new Page.PdfOptions()
                .setPreferCSSPageSize(true)
                .setPath(Path.of("target", "screenshots", "certificates.pdf"));
        String printed = new String(host.page().pdf(printer), StandardCharsets.ISO_8859_1);
        assertThat(Pattern.compile("/MediaBox \\[0 0 84\\d[.\\d]* 59\\d")
                        .matcher(printed)
                        .results())
                .as("A4 pages on their side")
                .hasSize(2);
    }

    private static JsonNode podiumsOf(Api player, Api reader) {
        return reader.get("/api/players/" + player.name()).expect(200).get("podiums");
    }

    private static void space(Chromium host, String label) {
        host.button(label).waitFor();
        Chromium.pause(host.page());
        host.page().keyboard().press("Space");
    }

    private static void press(Chromium browser, String label) {
        browser.button(label).waitFor();
        Chromium.pause(browser.page());
        browser.button(label).click();
    }

    /** With {@code -Dscreenshots}, saves a scene at its own size, and a projector's also at a phone's. */
    private static void look(Chromium browser, String scene) {
        if (System.getProperty("screenshots") != null) {
            Page page = browser.page();
            var own = page.viewportSize();
            for (int width : new int[] {390, own.width}) {
                page.setViewportSize(width, width == own.width ? own.height : 844);
                page.screenshot(new Page.ScreenshotOptions()
                        .setFullPage(true)
                        .setAnimations(ScreenshotAnimations.DISABLED)
                        .setPath(Path.of("target", "screenshots", "tournament-%s-%d.png".formatted(scene, width))));
            }
        }
    }
}
