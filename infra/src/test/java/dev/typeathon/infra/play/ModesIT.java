package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ModesIT {
    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final PageTypist typist = PageTypist.at(browser);

    /** The two run side by side, to wait for 15 seconds only once. */
    @Test
    void timedAndCorrectionGamesEndWhenTheirTimeIsUp() {
        try (var other = new Chromium(server)) {
            PageTypist correcting = PageTypist.at(other).choose("Correction", "15");
            other.sees("common words");
            correcting.type(correcting.text().substring(0, 4));

            String text = typist.choose("15", "Punctuation").text();
            assertThat(text).contains(",", ".");
            typist.type(text.substring(0, 5)).scored();

            assertThat(typist.figure("millis")).isEqualTo("15 s");
            assertThat(typist.figure("wpm")).isEqualTo("4.0");
            assertThat(correcting.scored().figure("wpm")).isEqualTo("3.2");
            other.sees("Practice");
        }
    }

    @Test
    void aQuoteEndsWithItsSource() {
        typist.choose("Quote", "short");
        String source = typist.stored("").get("source").asText();

        page.keyboard().type(typist.text());

        assertThat(typist.scored().figure("accuracy")).isEqualTo("100.0%");
        assertThat(page.locator(".quote-source")).hasText(source);
    }

    @Test
    void suddenDeathEndsAtTheFirstMistake() {
        typist.choose("Sudden death", "60");

        typist.type(typist.text().substring(0, 3) + "##").scored();

        assertThat(typist.figure("accuracy")).isEqualTo("75.0%");
        browser.sees("A run needs 10 right words");
    }

    @Test
    void markupInACustomTextStaysText() {
        String text = "<script>alert(\"x\")</script> \"a<img/src=x/onerror=b()>c\"";
        typist.paste(text);
        assertThat(page.locator(".sheet")).hasText(text);

        typist.type("< \" ").scored();
        assertThat(page.locator(".mistyped li").last()).hasText("a<img/src=x/onerror=b()>c");
        browser.link("Replay").click();

        assertThat(page.locator("typing-replay .sheet")).hasText(text);
        assertThat(page.locator("main :is(script, img)")).hasCount(0);
    }

    @Test
    void aLongTextScrollsBothWaysWithFewWordsInThePage() {
        browser.button("Custom").click();
        page.locator("textarea").fill("x".repeat(10_001));
        browser.sees("Too long: 10,001 of 10,000");
        assertThat(browser.button("Type this text")).isDisabled();
        browser.isAccessible();
        browser.screenshots("custom");
        browser.button("Cancel").click();
        typist.paste("first " + "abcdefghi ".repeat(999));

        page.keyboard().insertText("# ".repeat(30));
        assertThat(page.locator(".word").first()).not().containsText("first");
        assertThat(page.locator(".word").count()).isLessThan(40);
        assertThat(page.locator(".caret").last()).isInViewport();

        for (int word = 0; word < 30; word++) {
            page.keyboard().press("Control+Backspace");
        }
        assertThat(page.locator(".word").first()).hasText("first");
        assertThat(typist.letters("wrong")).hasCount(0);
    }

    @Test
    void theChoiceIsRememberedAndTheSameTextCanBeTypedAgain() {
        typist.choose("Words", "10");
        typist.replacingTheGame(() -> browser.field("Word list").selectOption("english-1k"));
        page.reload();

        String text = typist.ready().text();
        assertThat(text.split(" ")).hasSize(10);
        assertThat(typist.stored("").get("pack").asText()).isEqualTo("english-1k");
        page.keyboard().insertText(text);
        typist.scored().replacingTheGame(() -> browser.button("Same text").click());
        assertThat(typist.text()).isEqualTo(text);
    }

    @Test
    void aGuestsGamesAreKeptOnRegistering() {
        typist.choose("Words", "10").type(typist.text()).scored();
        String wpm = typist.figure("wpm");
        browser.sees("to keep this visit's games");
        String name = Api.unique("guest");

        browser.register(name).open("/players/" + name);

        assertThat(page.locator(".figure-value")).containsText(new String[] {wpm});
    }

    @Test
    void aWorseGameIsNoPersonalBest() {
        typist.choose("Words", "10").type(typist.text()).scored();
        browser.sees("New personal best");
        Api.eventually()
                .until(() -> page.request().get("/api/personal-bests").text().contains(typist.gameId()));
        typist.replacingTheGame(() -> browser.button("New text").click());

        page.waitForResponse("**/api/personal-bests", () -> typist.type("# ".repeat(10)))
                .finished();

        assertThat(typist.figure("wpm")).isEqualTo("0.0");
        assertThat(page.locator(".remarks")).isEmpty();
    }

    @Test
    void aRestartNeedsNoReplyAndAbandonsTheGameThatWasLeft() {
        awaitGamesFetched(2);
        typist.choose("60");
        awaitGamesFetched(4);
        String left = typist.type("abc").gameId();
        page.route("**/api/typing-games", request -> {});

        typist.replacingTheGame(() -> browser.button("Restart").click());

        Api.eventually().untilAsserted(() -> {
            page.waitForTimeout(1);
            assertThat(server.api()
                            .get("/api/games/" + left)
                            .json()
                            .path("status")
                            .asText())
                    .isEqualTo("abandoned");
        });
        assertThat(server.api().get("/api/games/" + left + "/record").json().get("keys"))
                .hasSize(3);
    }

    @Test
    void aPageLeftOpenForADayRenewsItsTextAndStillPlays() {
        typist.choose("Words", "10");

        typist.replacingTheGame(() -> page.clock()
                .setSystemTime(Instant.now().plus(Duration.ofHours(25)).toEpochMilli()));
        page.keyboard().insertText(typist.text());

        assertThat(typist.scored().figure("mistakes")).isEqualTo("0");
    }

    @Test
    void aGivenGameGoesOnAfterAReloadWithTheKeysThatWereNotSent() {
        String id = typist.paste("one two three").gameId();
        mount(id);
        typist.type("one ");
        Api.eventually().until(() -> typist.storedKeys().size() == 4);
        page.route("**/input", request -> request.abort());
        typist.type("tw");

        page.reload();
        mount(id);
        page.unroute("**/input");

        assertThat(typist.letters("right")).hasCount(5);
        typist.type("o three").scored();
        assertThat(String.join("", typist.storedKeys())).isEqualTo("one two three");
    }

    /** Each choice fetches a game, and one more ahead. */
    private void awaitGamesFetched(int count) {
        page.waitForFunction(
                "count => performance.getEntriesByName(location.origin + '/api/typing-games').length >= count", count);
    }

    /** Puts the element that a contest uses in the first page's place. */
    private void mount(String id) {
        typist.ready();
        page.evaluate("""
                async id => {
                  await import('/js/typing/given-game.js');
                  const given = document.createElement('typing-game');
                  given.dataset.game = id;
                  document.querySelector('typing-page').replaceWith(given);
                }""", id);
        typist.ready();
    }
}
