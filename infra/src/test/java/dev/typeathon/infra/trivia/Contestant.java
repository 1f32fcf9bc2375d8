package dev.typeathon.infra.trivia;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.SelectOption;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import java.util.Locale;
import java.util.Map;
import org.assertj.core.api.Assertions;

/** Somebody at the trivia page, who plays by keyboard. */
record Contestant(Chromium browser) {
    void start(String pack, String players, String timer) {
        browser.open("/trivia");
        choose(pack, players, timer);
    }

    /** Starts a game in a lobby that is open. */
    void choose(String pack, String players, String timer) {
        fillIn(pack, players, timer);
        browser.button("Start the show").click();
        browser.page().waitForURL("**/trivia?game=*");
    }

    void fillIn(String pack, String players, String timer) {
        browser.field(players).check();
        browser.field("Pack").selectOption(pack);
        browser.field("Timer").selectOption(new SelectOption().setLabel(timer));
    }

    /** Opens a game that a script has dealt. */
    void resume(Api player, Map<String, Object> choices) {
        browser.open("/trivia?game="
                + player.post("/api/trivia-games", choices)
                        .expect(201)
                        .get("id")
                        .asText());
    }

    void bet(String amount) {
        enter("bet", amount);
    }

    void answer(String text) {
        enter("answer", text);
    }

    /** Presses the letter of a choice. */
    void pick(String choice) {
        Locator button = find(".trivia-choices button:enabled").filter(new Locator.FilterOptions().setHasText(choice));
        browser.page().keyboard().press(button.locator("kbd").innerText().toLowerCase(Locale.ROOT));
    }

    void next() {
        assertThat(browser.button("Next question")).isFocused();
        Chromium.pause(browser.page());
        browser.page().keyboard().press("Enter");
    }

    void awaits(String phase) {
        assertThat(find(".trivia-stage")).hasAttribute("data-phase", phase);
    }

    /** Fails unless exactly so many moves have been made, once stray presses have had the time to act. */
    void restsAt(String phase, int turn) {
        awaits(phase);
        Chromium.pause(browser.page());
        assertThat(find("trivia-page[data-waiting]")).hasCount(0);
        Assertions.assertThat(find(".trivia-stage").getAttribute("data-turn")).isEqualTo(String.valueOf(turn));
    }

    void has(String... balances) {
        assertThat(find(".trivia-purse strong")).hasText(balances);
    }

    Locator find(String selector) {
        return browser.page().locator(selector);
    }

    private void enter(String phase, String text) {
        awaits(phase);
        assertThat(find(".trivia-desk input")).isFocused();
        browser.page().keyboard().press("ControlOrMeta+a");
        browser.page().keyboard().type(text + "\n");
    }
}
