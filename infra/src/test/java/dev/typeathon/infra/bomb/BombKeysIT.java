package dev.typeathon.infra.bomb;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Fidget;
import dev.typeathon.infra.harness.InputPipeline;
import dev.typeathon.infra.harness.Server;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The way from a phone's keyboard to a bomb's stored keys. The game's clock is held, so no bomb lands. */
@Tag("slow")
class BombKeysIT {
    @AutoClose
    private final Chromium browser = Chromium.phone(Server.shared());

    private final Page page = browser.page();
    private final BombPage bomb = new BombPage(browser);
    private String game;

    @BeforeEach
    void start() {
        page.addInitScript("Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {get: () => 0})");
        browser.open("/bomb");
        game = read(page.waitForResponse("**/api/bomb-games", browser.button("1. New Game")::tap)
                        .text())
                .get("id")
                .asText();
    }

    @Test
    void codesThatAreComposedAsOneLongWordAreDefusedOnTheirLastLetter() {
        var input = new InputPipeline(page);
        var composed = new StringBuilder();
        input.compose("に");
        input.send(
                "Input.dispatchKeyEvent",
                Map.of("type", "rawKeyDown", "key", "Escape", "windowsVirtualKeyCode", InputPipeline.PROCESSED));
        input.compose(composed.append("'").toString());
        for (int defused = 1; defused <= 2; defused++) {
            for (String letter : codeAfter(defused - 1).split("")) {
                input.compose(composed.append(letter).toString());
            }
        }
        codeAfter(2);
        input.commit("autocorrected ");

        storedKeysAre(composed + " ");
    }

    @Test
    void clicksTapsBlursAndSelectionsBetweenKeysChangeNoKey() {
        var fidget = new Fidget(page, 4);
        var typed = new StringBuilder();
        for (int defused = 0; defused < 4; defused++) {
            for (String key : ("7" + codeAfter(defused)).split("")) {
                fidget.stir();
                bomb.type(key);
                typed.append(key);
            }
        }

        storedKeysAre(typed.toString());
    }

    @Test
    void withHalfTheScreenTakenTheCodeAndTheCityAreInSight() {
        codeAfter(0);
        page.setViewportSize(390, 422);

        var whole = new LocatorAssertions.IsInViewportOptions().setRatio(0.99);
        assertThat(page.locator(".bomb-caption")).isInViewport(whole);
        assertThat(bomb.grid()).isInViewport(whole);

        assertThat(page.locator(".bomb-figures")).isInViewport(whole);
        assertThat(page.locator(".bomb-figures dd").first().boundingBox().height)
                .isGreaterThan(16);

        page.setViewportSize(844, 195);
        assertThat(page.locator(".bomb-caption")).isInViewport(whole);
        assertThat(page.locator(".bomb-caption").boundingBox().height).isGreaterThan(30);
    }

    private String codeAfter(int defused) {
        assertThat(bomb.grid()).containsText(Pattern.compile("SCORE +%d ".formatted(3 * defused)));
        return bomb.code().textContent();
    }

    private void storedKeysAre(String keys) {
        Api.eventually()
                .untilAsserted(() -> assertThat(read(page.request()
                                        .get("/api/games/" + game + "/record")
                                        .text())
                                .get("keys"))
                        .map(key -> key.get(1).asText())
                        .containsExactly(keys.split("")));
    }

    private static JsonNode read(String json) {
        return new Api.Reply(200, json, null).json();
    }
}
