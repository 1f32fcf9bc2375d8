package dev.typeathon.infra.bomb;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Cookie;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What becomes of a score after GAME OVER, on a phone. */
@Tag("slow")
class BombResultIT {
    private static final String NOT_SENT = "Your score has not reached the server";

    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = Chromium.phone(server);

    private final Page page = browser.page();
    private final BombPage bomb = new BombPage(browser);

    @Test
    void aScoreThatCannotBeSentIsGuardedUntilItIsRecorded() {
        var questions = new ArrayList<String>();
        page.onDialog(dialog -> {
            questions.add(dialog.type());
            dialog.accept();
        });
        String pack = publishUnderALongName();
        browser.open("/bomb");
        page.locator(".bomb-pack select").selectOption(pack);
        browser.fitsAcross();
        browser.screenshots("bomb-long-menu");
        page.route("**/input", Route::abort);
        loseWithThreePoints();

        assertThat(bomb.panel()).containsText(NOT_SENT);
        assertThat(browser.link("Watch the replay")).isHidden();
        browser.screenshots("bomb-unsent");
        page.reload();
        assertThat(questions).containsExactly("beforeunload");
        assertThat(bomb.panel()).containsText("Score 3, bombs defused 1");
        assertThat(bomb.panel()).containsText(NOT_SENT);

        page.unroute("**/input");
        browser.sees("Your score is recorded.");
        browser.link("Watch the replay").tap();
        assertThat(page.locator(".figure:has-text('score') .figure-value")).hasText("3");
        page.locator("bomb-replay .bomb-grid").waitFor();
        browser.fitsAcross();
        browser.screenshots("bomb-long-replay");
        page.goBack();
        assertThat(bomb.panel()).containsText("Score 3, bombs defused 1");
        browser.sees("Your score is recorded.");
        assertThat(questions).hasSize(1);

        page.context().clearCookies();
        page.reload();
        assertThat(bomb.panel()).hasAttribute("aria-label", "MENU");
    }

    @Test
    void theMenuGoesOnSayingThatAScoreIsUnsent() {
        Api ada = server.newPlayer("Ada");
        browser.logIn(ada).open("/bomb");
        page.route("**/input", Route::abort);
        loseWithThreePoints();

        browser.button("n. No").tap();
        assertThat(page.locator(".bomb-outbox")).containsText(NOT_SENT);
        page.unroute("**/input");

        assertThat(page.locator(".bomb-outbox")).isEmpty();
        Api.eventually()
                .untilAsserted(() -> assertThat(ada.get("/api/players/" + ada.name())
                                .expect(200)
                                .at("/bomb/best")
                                .asInt())
                        .isEqualTo(3));
    }

    @Test
    void aScoreOutlivesItsTabAndWaitsForItsPlayer() {
        Api ada = server.newPlayer("Ada");
        browser.logIn(ada).open("/bomb");
        page.route("**/input", Route::abort);
        loseWithThreePoints();
        assertThat(bomb.panel()).containsText(NOT_SENT);
        BrowserContext computer = page.context();
        page.close();

        List<Cookie> login = computer.cookies();
        computer.clearCookies();
        Page next = computer.newPage();
        next.navigate("/bomb");
        assertThat(next.locator(".bomb-panel")).hasAttribute("aria-label", "MENU");

        computer.addCookies(login);
        next.reload();
        assertThat(next.locator(".bomb-panel")).containsText("Score 3, bombs defused 1");
        assertThat(next.locator(".bomb-panel")).containsText("Your score is recorded.");
        assertThat(next.evaluate("localStorage.getItem('typeathon.bomb.unsent')"))
                .isNull();
    }

    private void loseWithThreePoints() {
        browser.button("1. New Game").tap();
        bomb.type(bomb.code().textContent());
        bomb.pass(7_100);
        assertThat(bomb.panel()).containsText("Score 3, bombs defused 1");
    }

    private String publishUnderALongName() {
        String name = Api.unique("W".repeat(48));
        byte[] codes = "cat book house planet kitchen elephant chocolate strawberry".getBytes(StandardCharsets.UTF_8);
        server.operator()
                .send("POST", "/api/packs?kind=codes&name=" + name, "application/octet-stream", codes)
                .expect(201);
        return name;
    }
}
