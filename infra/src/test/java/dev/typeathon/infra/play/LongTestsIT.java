package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Tests as long as an exam, and texts with numbers. */
class LongTestsIT {
    /** Far faster than a hand, through the field's own input events. */
    private static final String RUSH = """
            async text => {
              for (const [index, character] of [...text].entries()) {
                document.execCommand('insertText', false, character);
                if (index % 100 === 0) await new Promise(later => setTimeout(later));
              }
            }""";

    /** The nodes of the text, running animations, and the characters in the browser's two stores. */
    private static final String COUNTS = """
            [document.querySelectorAll('.lines *').length,
             document.getAnimations().length,
             JSON.stringify([sessionStorage, localStorage]).length]""";

    private final Server server = Server.shared();

    @Test
    void thePageHoldsNoMoreAfterThousandsOfKeysThanAfterHundreds() {
        try (var browser = new Chromium(server)) {
            Page page = browser.page();
            PageTypist typist = PageTypist.at(browser).choose("10 min");
            assertThat(page.locator(".timer")).hasText("10:00");
            String text = typist.text();

            List<Integer> early = countsAfter(page, typist, text, 0, 300);
            assertThat(page.locator(".timer")).hasText(Pattern.compile("^9:\\d\\d$"));
            List<Integer> late = countsAfter(page, typist, text, 300, 4_000);

            // The caret may stand at the start of its line or at the end.
            assertThat(late.get(0)).isLessThan(2 * early.get(0));
            assertThat(late.get(1)).isLessThanOrEqualTo(early.get(1) + 1);
            assertThat(late.get(2)).isLessThan(early.get(2) + 20);
            assertThat(typist.letters("wrong")).hasCount(0);

            page.evaluate("""
                    window.built = 0;
                    new MutationObserver(changes => changes.forEach(change => built += change.addedNodes.length))
                        .observe(document.querySelector('.sheet'), {childList: true});""");
            page.setViewportSize(700, 768);
            page.waitForFunction("built > 0");
            assertThat((Integer) page.evaluate("built"))
                    .as("words laid out again at another width")
                    .isLessThan(300);
        }
    }

    private static List<Integer> countsAfter(Page page, PageTypist typist, String text, int from, int to) {
        page.evaluate(RUSH, text.substring(from, to));
        page.waitForFunction(
                "game => JSON.parse(sessionStorage['typeathon.keys.' + game]).from === " + to, typist.gameId());
        return ((List<?>) page.evaluate(COUNTS))
                .stream().map(Integer.class::cast).toList();
    }

    @Test
    void aContestKeepsItsShortLimitsAndARaceDropsNoOptionInSilence() {
        Api ada = server.newPlayer("ada");
        var order = Map.of("name", "Exam", "mode", "timed", "seconds", 300);
        assertThat(server.operator().post("/api/contests", order).expect(422).toString())
                .contains("[15, 30, 45, 60]");
        ada.post("/api/races", order).expect(422);

        try (var browser = new Chromium(server)) {
            assertThat(PageTypist.at(browser).choose("Numbers").text()).containsPattern("\\d");
            browser.button("Race friends").click();
            browser.sees("A race has no numbers");
        }
    }

    @Test
    void numbersAreEchoedKeptByARepeatAndHaveABestOfTheirOwn() {
        Api ada = server.newPlayer("ada");
        var typist = new ApiTypist(ada);
        String plain = typist.play().id();
        String numbered = typist.play(Map.of("mode", "words", "words", 10, "numbers", true), text -> text)
                .id();

        JsonNode again =
                ada.post("/api/typing-games", Map.of("repeat", numbered)).expect(201);

        assertThat(again.path("numbers").asBoolean()).isTrue();
        assertThat(List.of(plain, numbered, again.get("id").asText()))
                .map(game -> ada.get("/api/games/" + game).expect(200).has("numbers"))
                .containsExactly(false, true, true);
        JsonNode bests = Api.eventually()
                .until(() -> ada.get("/api/personal-bests").expect(200).get("bests"), all -> all.size() == 2);
        assertThat(bests.findValuesAsText("game")).containsExactly(plain, numbered);
        assertThat(bests.at("/1/numbers").asBoolean()).isTrue();
        try (var browser = new Chromium(server)) {
            browser.open("/players/" + ada.name());
            browser.sees("Words · 10 · numbers");
            browser.open("/games/" + numbered);
            browser.sees("Words, numbers");
            browser.link("Race this ghost").click();
            assertThat(browser.button("Numbers")).hasAttribute("aria-pressed", "true");
        }
    }
}
