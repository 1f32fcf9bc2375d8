package dev.typeathon.infra.trivia;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TriviaRestartIT {
    @Test
    void aGuestsGameOutlivesItsPackAndItsServer() {
        try (var server = Server.fresh();
                var browser = new Chromium(server)) {
            var me = new Contestant(browser);
            String pack = Packs.publish(server, Packs.TYPED);
            me.start(pack, "One player", "No timer");
            me.bet("400");
            browser.field("Your answer").fill("Lima");

            Packs.retire(server, pack);
            server.kill();
            server.start();

            // The first move finds the page's session gone, and the page loads again by itself.
            browser.page()
                    .waitForResponse(
                            reply -> reply.request().isNavigationRequest(),
                            () -> browser.button("Answer").click());
            browser.page().waitForFunction("performance.getEntriesByType('navigation')[0].type === 'reload'");
            assertThat(browser.field("Your answer")).hasValue("Lima");
            browser.button("Answer").click();
            me.has("1,400");
            me.next();
            me.bet("1400");
            me.answer("Quito");
            browser.sees("Out of money");
            assertThat(server.run("verify").succeeded()).contains("1 game");
        }
    }
}
