package dev.typeathon.infra.bomb;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A bomb round in browsers: a host at the projector, a laptop, a phone, and a player who does nothing. */
class BombRoundIT {
    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("ada");
    private final Api bo = server.newPlayer("bo");
    private final Api cy = server.newPlayer("cy");

    @Test
    void citiesFallOneByOneAndTheLastIsStoppedStanding() {
        Api host = server.newOrganiser("olga");
        String code = host.post("/api/contests", Map.of("name", "Night raid", "game", "bomb"))
                .expect(201)
                .get("code")
                .asText();
        String path = "/contests/" + code;
        List.of(ada, bo, cy)
                .forEach(
                        player -> player.post("/api" + path + "/join", Map.of()).expect(204));
        try (var projector = new Chromium(server);
                var laptop = new Chromium(server);
                var phone = Chromium.phone(server)) {
            projector.page().setViewportSize(1920, 1080);
            Page wall = projector.logIn(host).open(path + "/projector");
            laptop.logIn(ada).open(path);
            phone.logIn(bo).open(path);
            phone.sees("Everyone gets the same codes");
            snap(phone, "lobby");
            phone.button("Tap here to open your keyboard").tap();
            phone.fitsAcross();
            var first = new BombSeat(laptop);
            var second = new BombSeat(phone).defuseUpTo(4);

            projector.button("Start the bomb round").click();
            assertThat(laptop.page().locator(".bomb-count")).hasText(Pattern.compile("\\d"));
            cy.post("/api" + path + "/attempts", Map.of()).expect(201);
            snap(phone, "countdown");
            first.defuseOne();
            assertThat(first.score()).hasText("3");
            laptop.page().keyboard().press("Escape");
            first.defuseUpTo(Integer.MAX_VALUE);
            assertThat(wall.locator(".city")).hasCount(3);
            assertThat(phone.page().locator(".bomb-near .own")).containsText("You");
            snap(phone, "playing");
            snap(laptop, "playing");
            snap(projector, "cities");

            // On a slow machine the bomb lands during the reload, and the verdict is the same.
            assertThat(second.score().or(second.verdict()).filter(new Locator.FilterOptions().setHasText("12")))
                    .hasCount(1);
            phone.page().reload();

            assertThat(second.verdict()).containsText("You defused 4 bombs, for a score of 12.");
            assertThat(phone.page().locator(".bomb-place")).hasText("2nd");
            assertThat(phone.page().locator(".own-place")).isHidden();
            snap(phone, "fallen");
            assertThat(wall.locator(".city.fallen .city-name")).hasText(new String[] {bo.name(), cy.name()});
            assertThat(wall.locator(".projector-status")).containsText("1 of 3 cities stands");
            snap(projector, "fallen");

            host.post("/api" + path + "/stop", Map.of()).expect(204);
            assertThat(first.verdict()).containsText("Your city still stood when the round ended.");
            laptop.sees("You are number 1");
            phone.sees("You are number 2, with score 12.");
            phone.fitsAcross();
            phone.isAccessible();
            snap(phone, "result");
            snap(laptop, "result");

            projector.button("Replay the bomb round").click();
            wall.getByLabel("Position").fill("8000");
            assertThat(wall.locator(".race-replay .city.fallen .city-name").last())
                    .hasText(cy.name());
            snap(projector, "replay");
            projector.isAccessible();

            laptop.page().locator(".standings a.counted").first().click();
            laptop.sees("Still standing when the round ended");
        }
    }

    /** At the browser's own size, since a round does not wait for a tour of sizes and themes. */
    private static void snap(Chromium browser, String scene) {
        if (System.getProperty("screenshots") != null) {
            String file = "bomb-round-%s-%d.png".formatted(scene, browser.page().viewportSize().width);
            browser.page().screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", file)));
        }
    }
}
