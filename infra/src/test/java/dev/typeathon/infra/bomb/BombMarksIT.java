package dev.typeathon.infra.bomb;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Codes with combining marks, from a file to the stored score. */
class BombMarksIT {
    /** One of each length, in Hindi, Thai and Tamil, so that the order is known. */
    private static final String[] CODES = {
        "दिल", "ชื่อ", "அம்மா", "हिन्दी", "விளக்கு", "विद्यालय", "राष्ट्रीय", "विद्यार्थी"
    };

    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final BombPage bomb = new BombPage(browser);
    private final Locator code = page.locator(".bomb-grid .bomb-whole-code");
    private final Locator typed = page.locator(".bomb-grid .bomb-whole-typed");

    @Test
    void aCodeWithMarksStaysWholeWhileItIsTypedAndTheServerCountsThem() {
        String pack = Api.unique("marks");
        server.operator()
                .post("/api/packs?kind=codes&name=" + pack, String.join("\n", CODES))
                .expect(201);
        browser.open("/bomb").locator(".bomb-pack select").selectOption(pack);
        var started = page.waitForResponse("**/api/bomb-games", () -> bomb.answer("MENU", "1"));
        String game = new Api.Reply(200, started.text(), null).json().get("id").asText();

        assertThat(code).hasText("दिल");
        bomb.type("दी");
        assertThat(bomb.grid()).containsText(Pattern.compile("MISSES +1 "));
        assertThat(code).hasText("दिल");
        assertThat(typed).hasText("द");
        bomb.type("िल" + "दिल".repeat(4));
        for (int level = 1; level <= 3; level++) {
            String due = CODES[level];
            bomb.type(due.substring(0, 3));
            assertThat(typed).hasText(due.substring(0, 3));
            assertThat(code).hasText(due);
            assertThat(page.locator(".bomb-caption .bomb-whole-code")).hasText(due);
            browser.screenshots("bomb-marks-" + level);
            bomb.type(due.substring(3) + due.repeat(4));
        }

        int score = 5 * (3 + 4 + 5 + 6) - 1;
        assertThat(bomb.grid()).containsText(Pattern.compile("SCORE +%d ".formatted(score)));
        page.keyboard().press("Escape");
        assertThat(page.locator(".bomb-whole")).hasCount(0);
        Api.eventually()
                .untilAsserted(() -> assertThat(server.operator()
                                .get("/api/games/" + game + "/events")
                                .text())
                        .contains("\"score\":" + score));
    }
}
