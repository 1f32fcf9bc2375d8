package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CrashInMidGameIT {
    @Test
    void afterKill9EveryKeyIsThereOnceAndThePageFinishesWithoutAReload() {
        try (var server = Server.fresh();
                var browser = new Chromium(server)) {
            Page page = browser.register("survivor").page();
            PageTypist typist = PageTypist.at(browser).paste("one two three four");
            page.evaluate("window.neverReloaded = true");
            typist.type("one ");
            Api.eventually().until(() -> typist.storedKeys().size() == 4);

            // This batch reaches the disk, but its reply is lost, so the page has to send it again.
            page.route("**/input", request -> {
                request.fetch();
                request.abort();
            });
            typist.type("two ");
            Api.eventually().until(() -> typist.storedKeys().size() == 8);
            page.route("**/input", request -> request.abort());
            server.kill();
            page.unrouteAll();

            typist.type("three ");
            assertThat(page.locator(".offline")).isVisible();
            server.start();
            assertThat(page.locator(".offline")).isHidden();
            typist.type("four").scored();

            assertThat(String.join("", typist.storedKeys())).isEqualTo("one two three four");
            assertThat(typist.stored("").get("player").asText()).isEqualTo("survivor");
            assertThat(page.evaluate("window.neverReloaded")).isEqualTo(true);
            browser.link("Boards").click();
            browser.sees("survivor");
        }
    }
}
