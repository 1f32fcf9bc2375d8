package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import java.util.List;
import java.util.Random;
import java.util.stream.StreamSupport;

/** A person at the typing surface, wherever it is shown. */
public final class PageTypist {
    public static final char BACKSPACE = '\b';

    private final Chromium browser;
    private final Page page;
    private final Random rhythm = new Random(1);

    public PageTypist(Chromium browser) {
        this.browser = browser;
        this.page = browser.page();
    }

    /** Opens the first page, and waits for its text. */
    public static PageTypist at(Chromium browser) {
        browser.open("/");
        return new PageTypist(browser).ready();
    }

    /** Waits until a text is there and would take a key. */
    public PageTypist ready() {
        assertThat(page.locator(".surface.ready .key-field")).isFocused();
        return this;
    }

    /** Waits until a race's signal has been given. */
    public PageTypist racing() {
        assertThat(page.locator(".surface.ready:not(.counting-down) .key-field"))
                .isFocused();
        return this;
    }

    /** Clicks modes and options. */
    public PageTypist choose(String... labels) {
        for (String label : labels) {
            option(label).click();
            ready();
        }
        return this;
    }

    /** Starts a custom game. */
    public PageTypist paste(String text) {
        option("Custom").click();
        page.locator(".custom-text textarea").fill(text);
        return replacingTheGame(() -> browser.button("Type this text").click());
    }

    private Locator option(String label) {
        unfoldOptions();
        return browser.button(label);
    }

    /** A phone folds them away, also after each choice. */
    void unfoldOptions() {
        Locator folded = page.locator(".option-fold[aria-expanded=false]");
        page.locator(".option-bar").waitFor();
        if (folded.isVisible()) {
            folded.click();
        }
    }

    /** Does something that leads to another game, and waits for that game. */
    public PageTypist replacingTheGame(Runnable action) {
        String before = page.locator(".game-panel").getAttribute("data-game");
        action.run();
        page.locator(".game-panel[data-game]:not([data-game='%s'])".formatted(before))
                .waitFor();
        return ready();
    }

    /** Types unevenly and no faster than people do, so that the fair-play checks let the game count. */
    public PageTypist type(String keys) {
        keys.codePoints().forEach(key -> {
            if (key == BACKSPACE) {
                page.keyboard().press("Backspace");
            } else {
                page.keyboard().type(Character.toString(key));
            }
            page.waitForTimeout(rhythm.nextInt(4) == 0 ? 170 : 50);
        });
        return this;
    }

    /** Waits for the server's score. */
    public PageTypist scored() {
        page.locator(".result.scored").waitFor();
        return this;
    }

    /** One of the result's figures, as it is shown. */
    public String figure(String name) {
        return page.locator(".result-figures [data-figure=%s]".formatted(name)).textContent();
    }

    /** The letters in sight that are {@code right}, {@code wrong} or {@code extra}. */
    public Locator letters(String state) {
        return page.locator(".sheet ." + state);
    }

    public String gameId() {
        return page.locator(".game-panel[data-game]").getAttribute("data-game");
    }

    /** The whole text, of which the page shows only a few lines. */
    public String text() {
        return stored("/record").get("text").asText();
    }

    /** The keys that the server has. */
    public List<String> storedKeys() {
        return StreamSupport.stream(stored("/record").get("keys").spliterator(), false)
                .map(key -> key.get(1).asText())
                .toList();
    }

    /** What the API tells this player about the current game, at a path under it. */
    public JsonNode stored(String path) {
        try {
            return Api.JSON.readTree(
                    page.request().get("/api/games/" + gameId() + path).text());
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }
}
