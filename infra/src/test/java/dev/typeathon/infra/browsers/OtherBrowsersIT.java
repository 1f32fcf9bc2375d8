package dev.typeathon.infra.browsers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Each game, played to its stored result in Firefox and in WebKit. */
@Tag("slow")
class OtherBrowsersIT {
    private final Server server = Server.shared();

    @ParameterizedTest
    @EnumSource
    void aTypingGameStoresTheKeysThatWereTypedWhateverIsClickedOrSelected(Engine engine) throws IOException {
        try (var browser = new DrivenBrowser(engine, server)) {
            browser.open("/");
            browser.find(".surface.ready");
            assertThat(browser.run("return document.querySelector('.old-browser')"))
                    .isNull();
            browser.sees("Custom").click();
            browser.find(".custom-text textarea").sendKeys("one two café go");
            browser.sees("Type this text").click();
            browser.sees("café");
            WebElement lines = browser.find(".lines");
            String game = browser.find(".game-panel").getDomAttribute("data-game");

            browser.hands()
                    .moveToElement(lines, 2 - lines.getSize().width / 2, 0)
                    .click()
                    .perform();
            browser.type("onx", Keys.BACK_SPACE, "e", Keys.ENTER);
            browser.hands().doubleClick().perform();
            browser.type("tw");
            browser.hands()
                    .keyDown(Keys.CONTROL)
                    .sendKeys("a")
                    .keyUp(Keys.CONTROL)
                    .perform();
            for (String afterBlur : List.of("o", " ", "café x")) {
                browser.run("document.activeElement.blur()");
                browser.type(afterBlur);
            }
            assertThat(browser.find(".wrong").getCssValue("text-decoration-line"))
                    .isEqualTo("underline");
            browser.sees("press Space to finish");
            browser.screenshot("typing");
            browser.type(Keys.BACK_SPACE, "go");

            browser.find(".result.scored");
            assertThat(json(browser, "/api/games/" + game + "/record").get("keys"))
                    .map(key -> key.get(1).asText().replace("backspace", "⌫"))
                    .containsExactly("onx⌫e two café x⌫go".split(""));
            assertThat(browser.find("[data-figure=mistakes]").getText()).isEqualTo("2");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBombIsDefusedAndTheNextEndsTheGame(Engine engine) throws IOException {
        try (var browser = new DrivenBrowser(engine, server)) {
            browser.open("/bomb");
            browser.sees("New Game").click();
            browser.find(".ink-code");
            browser.type((String) browser.run("return document.querySelector('.ink-code').textContent"));
            String game = (String) browser.run("return JSON.parse(sessionStorage['typeathon.bomb.game'])");
            browser.screenshot("bomb");

            browser.sees("GAME OVER");
            Api.eventually()
                    .untilAsserted(() -> assertThat(json(browser, "/api/games/" + game)
                                    .at("/result/score")
                                    .asInt())
                            .isEqualTo(3));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aQuizIsPlayedToItsEnd(Engine engine) throws IOException {
        String pack = Api.unique("quiz");
        byte[] questions =
                "question,answer\nWhich city is the capital of Peru?,Lima\n".getBytes(StandardCharsets.UTF_8);
        server.operator()
                .send("POST", "/api/packs?kind=questions&name=" + pack, "text/csv", questions)
                .expect(201);
        try (var browser = new DrivenBrowser(engine, server)) {
            browser.open("/trivia");
            browser.find("option[value='%s']".formatted(pack)).click();
            browser.sees("Start the show").click();

            browser.find("[data-phase=bet]");
            browser.sees("Half").click();
            browser.sees("Lock the bet").click();
            browser.find("[data-phase=answer] .trivia-desk input:focus");
            browser.screenshot("trivia");
            browser.type("lima", Keys.ENTER);

            browser.sees("You leave with 1,500 chips.");
            String game = (String) browser.run("return new URLSearchParams(location.search).get('game')");
            assertThat(json(browser, "/api/games/" + game)
                            .at("/result/balances/0")
                            .asInt())
                    .isEqualTo(1500);
        }
    }

    private static JsonNode json(DrivenBrowser browser, String path) throws IOException {
        return Api.JSON.readTree(browser.fetch(path));
    }
}
