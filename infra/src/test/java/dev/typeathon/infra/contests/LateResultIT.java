package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LateResultIT {
    /** A race waits a second for each character, so one long word keeps a busy machine inside the deadline. */
    private static final String TEXT = "go on " + "wombat".repeat(20) + " up";

    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");
    private final Api ada = server.newPlayer("Ada");
    private final Api bo = server.newPlayer("Bo");
    private final Api cy = server.newPlayer("Cy");

    @Test
    void aLeaderWhoseWifiFailsIsNamedAndKeepsHerGameAndTheOrganiserIsAsked() {
        var order = Map.of("name", "Final", "mode", "custom", "text", TEXT);
        String code = olga.post("/api/contests", order).expect(201).get("code").asText();
        Stream.of(ada, bo, cy)
                .forEach(player ->
                        player.post("/api/contests/" + code + "/join", Map.of()).expect(204));
        try (var wall = new Chromium(server);
                var leader = new Chromium(server);
                var second = new Chromium(server);
                var slow = new Chromium(server)) {
            wall.page().setViewportSize(1920, 1080);
            wall.logIn(olga).open("/contests/" + code + "/projector");
            Map.of(leader, ada, second, bo, slow, cy).forEach((browser, player) -> {
                browser.logIn(player).open("/contests/" + code);
                browser.sees("You are in.");
            });
            wall.button("Start the race").click();
            var first = new PageTypist(leader).racing().type("go on ");
            leader.page().context().setOffline(true);
            first.type("x up");
            new PageTypist(second).racing().type("go x x x ").scored();
            new PageTypist(slow).racing().type("go ");

            wall.sees("Waiting for %s and %s".formatted(ada.name(), cy.name()));
            wall.screenshots("projector-waiting");
            var questions = new ArrayList<String>();
            wall.page().onDialog(dialog -> {
                questions.add(dialog.message());
                dialog.accept();
            });
            wall.button("End the round").click();
            assertThat(wall.page().locator(".step-name")).hasText(new String[] {bo.name()});
            assertThat(questions)
                    .singleElement()
                    .asString()
                    .contains(ada.name(), cy.name())
                    .doesNotContain(bo.name());
            slow.sees("A teacher or an organiser ended the round while your game was still running");
            assertThat(slow.page().locator(".lines")).isHidden();
            slow.screenshots("contest-cut-off");

            leader.page().context().setOffline(false);
            leader.sees("Your last keys reached the server after the round had ended.");
            leader.screenshots("contest-late");
            wall.sees("after the end. Does it count?");
            assertThat(wall.page().locator(".step-name")).hasText(new String[] {bo.name()});
            wall.isAccessible();
            wall.screenshots("projector-late");
            wall.open("/contests/" + code);
            wall.field("Reason for " + ada.name()).fill("Her wifi failed.");
            wall.screenshots("contest-late-question");
            wall.button("Let it count").click();

            leader.sees("You are number 1");
            wall.button("Remove " + ada.name()).click();
            second.sees("You are number 1");
        }
    }
}
