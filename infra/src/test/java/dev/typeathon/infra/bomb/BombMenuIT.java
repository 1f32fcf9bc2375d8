package dev.typeathon.infra.bomb;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** One visit that goes through every item of the menu, both answers to GAME OVER, and a restart of the server. */
class BombMenuIT {
    private static final String SAVE = "../<b>Zoë";

    private Chromium browser;
    private BombPage bomb;
    private Page page;

    @Test
    void aGameIsPlayedSavedLostAndLoadedAfterARestart() {
        try (var server = Server.fresh();
                var opened = new Chromium(server)) {
            browser = opened;
            page = browser.page();
            bomb = new BombPage(browser);
            browser.open("/bomb");

            thereIsNothingToSaveLoadOrReturnTo();
            String saved = playUntilTheBombIsLow();
            saveAndOverwrite();
            noSingleKeyGivesTheGameUp();
            returnLoseAndPlayAgain(saved);
            pauseWithTheTabAndWithAReload();

            // A page that is still loading would fail with the server, or load again in the middle of the next step.
            page.navigate("about:blank");
            server.kill();
            server.start();
            browser.register("Ada").open("/bomb");
            loadLoseAndGoToTheMenu(saved);
        }
    }

    private void thereIsNothingToSaveLoadOrReturnTo() {
        bomb.answer("MENU", "3");
        browser.sees("There is no game to save.");
        bomb.answer("MENU", "ArrowDown");
        page.keyboard().press("Enter");
        bomb.name("nothing");
        browser.sees("No such file");
        assertThat(browser.button("4. Return to Game")).hasCount(0);
    }

    /** Returns the screen, a second before the impact. */
    private String playUntilTheBombIsLow() {
        browser.button("1. New Game").click();
        String first = bomb.code().textContent();
        bomb.type("é7" + first.toUpperCase(Locale.ROOT));
        assertThat(bomb.grid()).containsText(Pattern.compile("SCORE +2 "));
        bomb.pass(3_000);
        browser.screenshots("bomb-play");
        browser.isAccessible();
        bomb.pass(3_000);
        String second = bomb.code().textContent();
        bomb.type("é" + second.charAt(0));
        assertThat(bomb.code()).hasText(second.substring(1));
        return bomb.grid().textContent();
    }

    private void saveAndOverwrite() {
        page.keyboard().press("Escape");
        assertThat(bomb.code()).hasCount(0);
        bomb.answer("MENU", "3");
        bomb.name(SAVE);
        browser.sees("Saved as " + SAVE + ", but only until this browser closes. Register or log in to keep it.");
        browser.screenshots("bomb-menu");
        browser.isAccessible();
        for (String answer : List.of("n", "y")) {
            bomb.answer("MENU", "3");
            bomb.name(SAVE);
            bomb.answer("OVERWRITE", answer);
            browser.sees(answer.equals("y") ? "Saved as" : "Not saved.");
        }
    }

    private void noSingleKeyGivesTheGameUp() {
        bomb.answer("MENU", "1");
        browser.screenshots("bomb-give-up");
        bomb.answer("NEW GAME", "Enter");
        bomb.answer("MENU", "5");
        bomb.answer("EXIT", "Escape");
        assertThat(browser.button("4. Return to Game")).isFocused();
    }

    private void returnLoseAndPlayAgain(String saved) {
        bomb.answer("MENU", "Enter");
        bomb.sitOutTheCount();
        page.keyboard().press("Escape");
        bomb.answer("MENU", "Enter");
        bomb.sitOutTheCount();
        assertThat(bomb.grid()).hasText(saved);
        bomb.pass(1_100);
        bomb.answer("GAME OVER", "n");
        assertThat(bomb.panel()).containsText("Score 2, bombs defused 1");
        bomb.pass(1_000);
        browser.sees("Your score is recorded.");
        browser.sees("to keep this visit's games");
        browser.screenshots("bomb-over");
        browser.isAccessible();
        bomb.answer("GAME OVER", "y");
        assertThat(bomb.code()).hasText(Pattern.compile("^[a-z]{3}$"));
        assertThat(bomb.grid()).containsText(Pattern.compile("SCORE +0 "));
    }

    private void pauseWithTheTabAndWithAReload() {
        String code = bomb.code().textContent();
        bomb.setHidden(true);
        assertThat(bomb.code()).hasCount(0);
        bomb.setHidden(false);
        bomb.sitOutTheCount();
        bomb.type(code.substring(0, 1));

        browser.open("/bomb");
        bomb.answer("MENU", "4");
        bomb.sitOutTheCount();
        assertThat(bomb.code()).hasText(code.substring(1));

        page.keyboard().press("Escape");
        bomb.answer("MENU", "5");
        bomb.answer("EXIT", "y");
        page.locator("typing-page").waitFor();
    }

    private void loadLoseAndGoToTheMenu(String saved) {
        bomb.answer("MENU", "2");
        browser.sees("score 2, defused 1");
        browser.screenshots("bomb-load");
        browser.isAccessible();
        bomb.name(SAVE);
        bomb.sitOutTheCount();
        assertThat(bomb.grid()).hasText(saved);
        bomb.pass(1_100);
        browser.sees("GAME OVER");
        bomb.pass(1_000);
        bomb.answer("GAME OVER", "n");
        browser.button("1. New Game").waitFor();
        assertThat(browser.button("4. Return to Game")).hasCount(0);
    }
}
