package dev.typeathon.infra.bomb;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Chromium;

/** The page /bomb, with a game clock that moves only when the test says so, however slow the machine is. */
final class BombPage {
    private static final int COUNT_MILLIS = 1_500;
    private static final String HELD_CLOCK = """
            let now = 1000;
            performance.now = () => now;
            Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });

            let due = Date.now();
            const send = window.fetch;
            window.fetch = async (path, request) => {
              const reply = await send(path, request);
              due = path === "/api/bomb-games" ? Date.now() : due;
              return reply;
            };
            window.pass = (millis) => {
              due += millis;
              return new Promise((done) => setTimeout(() => done((now += millis)), due - Date.now()));
            };
            """;

    private final Chromium browser;
    private final Page page;

    BombPage(Chromium browser) {
        this.browser = browser;
        page = browser.page();
        page.addInitScript(HELD_CLOCK);
    }

    /** It waits until the game is really so old, because the server refuses a clock that runs ahead of its own. */
    void pass(int millis) {
        page.evaluate("millis => pass(millis)", millis);
    }

    void sitOutTheCount() {
        assertThat(page.locator(".bomb-count")).hasText("3");
        assertThat(code()).hasCount(0);
        pass(COUNT_MILLIS);
        code().waitFor();
    }

    /** Presses a key once the panel with this title is up. */
    void answer(String title, String key) {
        assertThat(panel()).hasAttribute("aria-label", title);
        panel().waitFor();
        page.keyboard().press(key);
    }

    void name(String name) {
        browser.field("Name").fill(name);
        browser.field("Name").press("Enter");
    }

    void type(String text) {
        page.keyboard().type(text);
    }

    void setHidden(boolean hidden) {
        page.evaluate("""
                hidden => {
                  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                  document.dispatchEvent(new Event("visibilitychange"));
                }""", hidden);
    }

    Locator code() {
        return page.locator(".ink-code");
    }

    Locator grid() {
        return page.locator(".bomb-grid");
    }

    Locator panel() {
        return page.locator(".bomb-panel");
    }
}
