package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayIT {
    private final Server server = Server.shared();

    @Test
    void aGameWithMistakesHasTheSameFiguresOnResultProfileLeaderboardAndReplay() {
        try (var browser = new Chromium(server)) {
            String name = Api.unique("typist");
            Page page = browser.register(name).page();
            PageTypist typist = PageTypist.at(browser);
            assertThat(page.locator(".timer")).hasText("30");
            browser.isAccessible();
            browser.screenshots("play");

            String text = typist.choose("Words", "10").text();
            String[] words = text.split(" ", 3);
            typist.type("#" + PageTypist.BACKSPACE + words[0] + " #" + words[1].substring(1) + " ");
            assertThat(typist.letters("wrong")).hasText(words[1].substring(0, 1));
            assertThat(typist.letters("wrong")).hasCSS("text-decoration-line", "underline");
            assertThat(typist.letters("right").first()).hasCSS("text-decoration-line", "none");
            assertThat(page.locator(".masthead")).hasCSS("opacity", "0");
            typist.type(words[2]).scored();

            JsonNode result = typist.stored("").get("result");
            String wpm = typist.figure("wpm");
            String accuracy = typist.figure("accuracy");
            assertThat(Double.parseDouble(wpm)).isCloseTo(result.get("wpm").asDouble(), within(0.051));
            assertThat(Double.parseDouble(accuracy.replace("%", "")))
                    .isCloseTo(100.0 * (text.length() - 1) / (text.length() + 1), within(0.06));
            assertThat(typist.figure("mistakes")).isEqualTo("2");
            assertThat(page.locator(".mistyped li")).hasText(new String[] {words[0], words[1]});
            assertThat(page.locator(".chart canvas")).hasCount(2);
            browser.sees("New personal best");
            browser.isAccessible();
            browser.screenshots("result");

            browser.link("Replay").click();
            assertThat(page.locator(".at-end .replay-figures dd")).hasText(new String[] {wpm, accuracy, "2"});
            assertThat(List.of(typist.figure("wpm"), typist.figure("accuracy"))).containsExactly(wpm, accuracy);
            browser.isAccessible();
            browser.screenshots("replay");

            browser.open("/players/" + name);
            assertThat(page.locator(".figure-value")).containsText(new String[] {wpm, accuracy});

            browser.open("/leaderboards");
            Locator row = page.locator("tr", new Page.LocatorOptions().setHasText(name));
            assertThat(row.first().locator("td")).containsText(new String[] {wpm, accuracy});

            browser.open("/help");
            browser.sees("Sudden death");
            browser.isAccessible();
            browser.screenshots("help");
        }
    }
}
