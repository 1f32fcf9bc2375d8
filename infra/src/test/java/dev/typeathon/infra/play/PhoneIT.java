package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.InputPipeline;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A touch screen. A smaller window stands in for its keyboard. */
@Tag("slow")
class PhoneIT {
    private static final String STAMP_OF_ZERO =
            "Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {get: () => 0})";

    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = Chromium.phone(server);

    private final Page page = browser.page();
    private final PageTypist typist = new PageTypist(browser);
    private final Api organiser = server.newOrganiser("olga");
    private final Locator prompt = browser.button("Tap here to open your keyboard");

    @Test
    void aRaceAsksForOneTapInItsLobbyAndTakesKeysThatHaveNoTimeStamp() {
        page.addInitScript(STAMP_OF_ZERO);
        String race = joinRace();
        browser.isAccessible();
        browser.screenshots("phone-lobby");
        prompt.tap();
        page.setViewportSize(390, 400);
        page.locator(".key-field")
                .evaluate("field => field.addEventListener('blur', () => window.closedKeyboard = true)");

        organiser.post(race + "/start", Map.of()).expect(204);
        typist.racing();

        assertThat(prompt).isHidden();
        assertThat(page.evaluate("window.closedKeyboard")).isNull();
        gameIsInSight();
        assertThat(typist.type("go on ")
                        .type("wombat ")
                        .scored()
                        .stored("")
                        .at("/result/rightWords")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void theCountdownStillAsksAndATapOnTheTextWillDo() {
        organiser.post(joinRace() + "/start", Map.of()).expect(204);
        page.locator(".counting-down").waitFor();
        assertThat(prompt).isVisible();

        page.locator(".key-field").tap(new Locator.TapOptions().setPosition(1, 60));
        assertThat(prompt).isHidden();
        assertThat(typist.racing()
                        .type("go on x ")
                        .scored()
                        .stored("")
                        .at("/result/mistakes")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void keysWithoutATimeStampDoNotEndASoloGame() {
        page.addInitScript(STAMP_OF_ZERO);
        // Stamps count from the page's loading, so with one of 0 the game would be as old as the page.
        page.addInitScript("const now = performance.now.bind(performance); performance.now = () => now() + 60_000");
        String text = PageTypist.at(browser).text().substring(0, 4);

        typist.type(text);

        Api.eventually().until(typist::storedKeys, List.of(text.split(""))::equals);
        JsonNode game = typist.stored("");
        assertThat(game.get("status").asText()).isEqualTo("running");
        assertThat(game.at("/keys/3/0").asLong()).isBetween(100L, 30_000L);
    }

    @ParameterizedTest
    @CsvSource({"390, 422", "320, 284", "844, 195"})
    void withHalfTheScreenTakenTheLineAndTheClockAreInSight(int width, int height) {
        page.setViewportSize(width, 2 * height);
        String text = PageTypist.at(browser).text();
        page.locator(".key-field").tap();
        page.setViewportSize(width, height);
        gameIsInSight();

        new InputPipeline(page).commit(text.substring(0, 200));
        gameIsInSight();
    }

    @Test
    void theOptionsFoldIntoALineThatLeavesTheTextAboveTheKeyboardAndAreOneRowOnALaptop() {
        PageTypist.at(browser).choose("2 min", "Numbers");

        assertThat(browser.button("Timed · 2 min · numbers · english-200")).isVisible();
        assertThat(browser.button("Numbers")).isHidden();
        BoundingBox lines = page.locator(".lines").boundingBox();
        assertThat(lines.y + lines.height + ((Number) page.evaluate("scrollY")).doubleValue())
                .isLessThan(422);

        page.setViewportSize(1024, 768);
        assertThat(browser.button("Numbers").boundingBox().y)
                .isEqualTo(browser.button("Timed").boundingBox().y);
    }

    @Test
    void controlsThatAreHiddenDuringPlayTakeNoTaps() {
        String game = PageTypist.at(browser).paste("one two").gameId();
        List<BoundingBox> controls =
                page.locator(":is(.masthead, .option-bar, .more-typing) :is(a, button):visible").all().stream()
                        .map(Locator::boundingBox)
                        .toList();
        typist.type("on");

        assertThat(controls)
                .hasSizeGreaterThan(8)
                .allSatisfy(box -> page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2));

        assertThat(typist.type("e two").scored().gameId()).isEqualTo(game);
        assertThat(typist.storedKeys()).containsExactly("one two".split(""));
    }

    /** A race waits a second for each character, so a long last word keeps a busy machine inside the deadline. */
    private String joinRace() {
        Map<String, String> order = Map.of("name", "Cup", "mode", "custom", "text", "go on " + "wombat".repeat(20));
        String code =
                organiser.post("/api/contests", order).expect(201).get("code").asText();
        browser.logIn(server.newPlayer("Ada")).open("/contests/" + code);
        browser.button("Join").tap();
        prompt.waitFor();
        return "/api/contests/" + code;
    }

    private void gameIsInSight() {
        var whole = new LocatorAssertions.IsInViewportOptions().setRatio(0.99);
        assertThat(page.locator(".timer")).isInViewport(whole);
        assertThat(page.locator(".lines")).isInViewport(whole);
    }
}
