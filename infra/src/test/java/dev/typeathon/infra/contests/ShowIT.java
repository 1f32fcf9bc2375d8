package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a room sees and hears of a race, and what a racer sees of the room. */
@Tag("slow")
class ShowIT {
    /** A race waits a second for each character, so one long word keeps a busy machine inside the deadline. */
    private static final String TEXT = "go on to the " + "wombat".repeat(50);

    /** Notes each tone, each animation, and the names on the podium whenever one more can be seen. */
    private static final String WITNESS = """
            window.seen = {tones: [], moves: [], podiums: []};
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (at) { seen.tones.push(this.frequency.value); start.call(this, at); };
            for (const type of ['animationstart', 'transitionrun']) {
              addEventListener(type, event => event.target.closest('.show-stage') && seen.moves.push(event.target.className));
            }
            new MutationObserver(() => {
              const names = [...document.querySelectorAll('.step-name')]
                .filter(name => getComputedStyle(name).visibility === 'visible').map(name => name.textContent).join();
              if (names && names !== seen.podiums.at(-1)) seen.podiums.push(names);
            }).observe(document, {subtree: true, childList: true, attributes: true});""";

    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");
    private final Api ada = server.newPlayer("Ada");
    private final Api bo = server.newPlayer("Bo");
    private final Api cy = server.newPlayer("Cy");
    private final Map<Api, String> games = new HashMap<>();
    private final Map<Api, Integer> keysSent = new HashMap<>();
    private final String contest = "/contests/"
            + olga.post("/api/contests", Map.of("name", "Cup", "mode", "custom", "text", TEXT))
                    .expect(201)
                    .get("code")
                    .asText();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();

    @Test
    void spaceStartsARaceThatIsHeardAndEndsOnAPodiumInThePlayersColours() {
        page.addInitScript(WITNESS);
        browser.logIn(olga).open(contest + "/projector");
        join(ada, bo, cy);
        browser.sees("3 players joined");
        String colour = colourOf(".name-tag", ada);
        assertThat(browser.button("Close the contest")).isHidden();
        browser.isAccessible();

        var starts = new ArrayList<Route>();
        page.route("**/start", starts::add);
        browser.button("Mute").press("Space");
        browser.button("Mute").click();
        assertThat(starts).as("after Space on another button").isEmpty();
        page.keyboard().press("Space");
        page.keyboard().down("Space");
        Chromium.pause(page);
        assertThat(starts).hasSize(1);
        page.evaluate("seen.tones = []");
        starts.get(0).resume();
        page.keyboard().up("Space");
        begin(ada, bo, cy);
        page.locator(".lanes").waitFor();
        assertThat(seen("tones")).contains("440").endsWith("880");

        type(bo, "go ");
        assertThat(lane(bo)).hasAttribute("style", Pattern.compile("--place: 0; --share: 0.010"));
        page.evaluate("new MutationObserver(() => window.passed ??= document.querySelector('.overtaking')?.textContent)"
                + ".observe(document, {subtree: true, attributes: true})");
        type(cy, "go on ");
        page.waitForFunction("name => window.passed?.includes(name)", cy.name());
        assertThat(colourOf(".lane-runner", ada)).isEqualTo(colour);
        assertThat(page.locator(".lane-track").first().boundingBox().width).isGreaterThan(0.75 * 1366);

        type(ada, "go on to the x ");
        assertThat(lane(ada)).hasAttribute("data-outcome", "counted");
        type(cy, "x x x ");
        type(bo, "x x x x ");
        assertThat(page.locator(".place-1 .step-name")).isVisible();
        assertThat(seen("podiums")).containsExactly(names(bo), names(cy, bo), names(ada, cy, bo));
        assertThat(colourOf(".step-name", ada)).isEqualTo(colour);
        assertThat(seen("moves")).contains("lane-run", "step-name");
    }

    @Test
    void aMutedProjectorThatAsksForNoMotionStaysSilentAndStillAndShowsEveryPlace() {
        page.addInitScript(WITNESS);
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        browser.open(contest + "/projector");
        browser.button("Mute").click();
        page.reload();
        assertThat(browser.button("Mute")).hasAttribute("aria-pressed", "true");
        page.locator("h1").click();

        join(ada, bo);
        browser.sees("2 players joined");
        assertThat(page.locator(".controls")).isHidden();
        olga.post("/api" + contest + "/start", Map.of()).expect(204);
        begin(ada, bo);
        page.locator(".lanes").waitFor();
        type(ada, "go on to the x ");
        assertThat(lane(ada)).hasAttribute("data-outcome", "counted");
        type(bo, "go x x x x ");

        assertThat(page.locator(".place-1 .step-name")).isVisible();
        assertThat(seen("tones")).isEmpty();
        assertThat(seen("moves")).isEmpty();
        page.reload();
        assertThat(page.locator(".step-name:visible")).hasText(new String[] {ada.name(), bo.name()});
    }

    @Test
    void aPupilIsWelcomedSeesTheRivalsAboveTheKeyboardAndThenTheirPlaceFirst() {
        join(ada, bo, cy);
        try (var phone = Chromium.phone(server)) {
            Page screen = phone.logIn(ada).open(contest);
            assertThat(screen.locator(".welcome-own")).hasText("Welcome, " + ada.name());
            assertThat(screen.locator(".crowd li")).hasCount(3);
            assertThat(screen.locator(".standings")).isHidden();
            ada.get("/api" + contest + "/rivals").expect(409);
            phone.button("Tap here to open your keyboard").tap();
            screen.setViewportSize(390, 400);

            olga.post("/api" + contest + "/start", Map.of()).expect(204);
            begin(bo, cy);
            var typist = new PageTypist(phone).racing();
            type(bo, "go on to the ");
            type(cy, "go ");
            assertThat(screen.locator(".rivals > p")).hasText("3rdof 3");
            double textTop = screen.locator(".lines").boundingBox().y;
            typist.type("go on ");
            assertThat(screen.locator(".rivals-place")).hasText("2nd");
            assertThat(screen.locator(".rivals .own")).containsText(ada.name());
            assertThat(screen.locator(".lines").boundingBox().y).isEqualTo(textTop);
            var whole = new LocatorAssertions.IsInViewportOptions().setRatio(0.99);
            Stream.of(".rivals", ".timer", ".lines")
                    .forEach(part -> assertThat(screen.locator(part)).isInViewport(whole));

            type(bo, "x ");
            typist.type("x x x ").scored();
            phone.sees("You are number 2");
            assertThat(screen.locator(".own-rank")).hasText("2nd");
            assertThat(screen.locator(".own-rank")).isInViewport(whole);
            assertThat(screen.locator(".own-place").boundingBox().y)
                    .isLessThan(screen.locator(".result").boundingBox().y);
            assertThat(screen.locator(".rivals")).isHidden();
        }
    }

    private void join(Api... players) {
        Stream.of(players)
                .forEach(player ->
                        player.post("/api" + contest + "/join", Map.of()).expect(204));
    }

    private void begin(Api... players) {
        Api.eventually().until(() -> olga.get("/api" + contest).json().has("clock"));
        for (Api player : players) {
            games.put(
                    player,
                    player.post("/api" + contest + "/attempts", Map.of())
                            .expect(201)
                            .get("game")
                            .asText());
        }
    }

    /** Goes on where the player was, at five keys a second. */
    private void type(Api player, String keys) {
        int sent = keysSent.merge(player, keys.length(), Integer::sum) - keys.length();
        long clock = olga.get("/api" + contest).json().path("clock").asLong();
        var typist = new ApiTypist(player, 60);
        typist.send(games.get(player), sent, typist.keys(keys, Math.max(clock, sent * 300L)));
    }

    private Locator lane(Api player) {
        return page.locator(".lane", new Page.LocatorOptions().setHasText(player.name()));
    }

    private String colourOf(String selector, Api player) {
        return (String) page.locator(selector, new Page.LocatorOptions().setHasText(player.name()))
                .evaluate("element => getComputedStyle(element).backgroundColor");
    }

    private List<String> seen(String what) {
        return ((List<?>) page.evaluate("what => seen[what]", what))
                .stream().map(String::valueOf).toList();
    }

    private static String names(Api... players) {
        return String.join(",", Stream.of(players).map(Api::name).toList());
    }
}
