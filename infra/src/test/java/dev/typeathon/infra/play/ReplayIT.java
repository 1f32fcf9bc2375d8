package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ReplayIT {
    private static final String KEYS = """
            {"from":0,"keys":[[0,"t"],[200,"h"],[400,"e"],[600," "],[800,"c"],[1000,"o"],
             [1200,"t"],[1400," "],[1600,"s"],[1800,"a"],[2000,"t"]]}""";
    private static String game;

    @AutoClose
    private final Chromium browser = new Chromium(Server.shared());

    private final Page page = browser.page();
    private final PageTypist visitor = new PageTypist(browser);

    @BeforeAll
    static void play() {
        Api player = Server.shared().newPlayer("replayed");
        game = player.post("/api/typing-games", Map.of("mode", "custom", "text", "the cat sat"))
                .expect(201)
                .get("id")
                .asText();
        player.post("/api/games/" + game + "/input", KEYS).expect(200);
    }

    @Test
    void aVisitorStepsSeeksAndDownloads() {
        openPaused();
        assertThat(page.locator(".replay-mark")).hasCount(1);

        browser.button("One key forward").click(new Locator.ClickOptions().setClickCount(3));
        assertThat(visitor.letters("right")).hasCount(3);
        browser.button("One key back").click();
        assertThat(visitor.letters("right")).hasCount(2);

        browser.field("Position").fill("1000");
        assertThat(visitor.letters("wrong")).hasText("a");
        Locator speedLegend = page.locator(".chart").first().locator(".u-value");
        assertThat(speedLegend).hasText(new String[] {"1", "48", "60"});
        browser.field("Position").press("End");
        assertThat(speedLegend).hasText(new String[] {"2", "42", "60"});
        assertThat(page.locator(".replay-figures dd")).hasText(new String[] {"42.0", "90.9%", "1"});

        String record = Scratch.read(
                page.waitForDownload(() -> browser.link("Download the record").click())
                        .path());
        assertThat(record).contains("\"text\":\"the cat sat\"", "[1000,\"o\"]");
    }

    @Test
    void itPlaysAtTheRealPaceTimesTheChosenSpeed() {
        page.clock().install();
        openPaused();
        stopTheClock();

        browser.button("Play").click();
        page.clock().runFor(500);
        assertThat(visitor.letters("right")).hasCount(3);

        browser.button("0.5×").click();
        page.clock().runFor(800);
        assertThat(visitor.letters("right")).hasCount(4);
        assertThat(visitor.letters("wrong")).hasCount(0);

        browser.button("Pause").click();
        page.clock().runFor(5000);
        assertThat(visitor.letters("right")).hasCount(4);

        browser.button("4×").click();
        browser.button("Play").click();
        page.clock().runFor(320);
        assertThat(page.locator(".replay-stage.at-end")).isVisible();
    }

    @Test
    void aGhostMovesOverTheSameTextFromTheFirstKey() {
        openPaused();
        browser.link("Race this ghost").click();
        assertThat(visitor.ready().text()).isEqualTo("the cat sat");

        visitor.type("t");
        page.waitForFunction("""
                () => document.querySelector('.ghost').getBoundingClientRect().left
                    > document.querySelector('.word:last-child').getBoundingClientRect().left""");
        browser.screenshots("ghost");
        visitor.type("he cat sat").scored();

        assertThat(page.locator(".remarks")).containsText("ghost");
        assertThat(visitor.stored("").get("ranked").asBoolean()).isFalse();
        visitor.replacingTheGame(() -> browser.button("Race again").click());
        assertThat(page.locator(".ghost")).isVisible();
    }

    /** A replay starts by itself, unless its viewer has asked for less motion. */
    private void openPaused() {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        browser.open("/games/" + game);
        browser.button("Play").waitFor();
    }

    private void stopTheClock() {
        page.clock().pauseAt(Instant.now().plus(Duration.ofHours(1)).toEpochMilli());
    }
}
