package dev.typeathon.infra.trivia;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import java.util.Locale;
import java.util.Map;

/** Somebody at the trivia page, who plays by keyboard. */
record Contestant(Chromium browser) {
    void start(String pack, String players, String timer) {
        browser.open("/trivia");
        choose(pack, players, timer);
    }

    /** Starts a game in a lobby that is open. */
    void choose(String pack, String players, String timer) {
        Page page = browser.page();
        page.getByText(players, new Page.GetByTextOptions().setExact(true)).click();
        select(0, pack);
        select(1, timer);
        browser.button("Start the show").click();
        page.waitForURL("**/trivia?game=*");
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
        browser.page().keyboard().press("Enter");
    }

    void awaits(String phase) {
        assertThat(find(".trivia-stage")).hasAttribute("data-phase", phase);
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

    private void select(int index, String option) {
        Locator select = find("vaadin-select").nth(index);
        select.locator("vaadin-select-value-button").click();
        find("vaadin-select-overlay[opened]")
                .getByRole(
                        AriaRole.OPTION,
                        new Locator.GetByRoleOptions().setName(option).setExact(true))
                .click();
        assertThat(select.locator("vaadin-select-value-button")).hasText(option);
        assertThat(find("vaadin-select-overlay:visible")).hasCount(0);
    }
}
