package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PracticeIT {
    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final PageTypist typist = new PageTypist(browser);

    @Test
    void theKeyMapLeadsItsOwnerToADrill() {
        Api ada = server.newPlayer("ada");
        new ApiTypist(ada).play(Map.of("mode", "words", "words", 25), text -> "#⌫" + text);
        new ApiTypist(ada).play(Map.of("mode", "custom", "text", "size 42, señor! quiz"), text -> text);
        String profile = "/players/" + ada.name();
        browser.open(profile);
        assertThat(key("ñ")).isVisible();
        assertThat(page.locator("key-map :is(a, button), .shame-actions")).hasCount(0);

        browser.logIn(ada).open(profile);
        browser.link("Correct these").click();
        assertThat(browser.button("Correction")).hasAttribute("aria-pressed", "true");

        ada.post("/api/account/settings", Map.of("layout", "azerty"));
        browser.open(profile);
        assertThat(page.locator(".keyboard-row")
                        .nth(1)
                        .locator(".keyboard-letter")
                        .first())
                .hasText("a");
        key("z").click();
        page.keyboard().press("ArrowDown");
        page.keyboard().press("ArrowLeft");
        page.keyboard().press("Space");
        browser.sees("Picked: z q");
        browser.isAccessible();
        browser.screenshots("key-map");
        browser.link("Practise these").click();
        browser.sees("Practising z q");
        typist.ready().replacingTheGame(() -> browser.button("10").click());
        browser.screenshots("drill");
        String text = typist.text();
        page.keyboard().type(text);

        assertThat(page.locator(".key-changes li").first()).containsText(Pattern.compile("z.*\\d ms\\d+ ms"));
        browser.sees("Practice: it is in no average");
        browser.isAccessible();
        browser.screenshots("drill-result");
        browser.link("Replay").click();
        assertThat(page.locator(".replay-stage .badge")).hasText("Drill");
        assertThat(page.locator(".key-changes li")).hasCount(2);
        browser.link("Race this ghost").click();
        assertThat(browser.button("Keys: zq")).isVisible();
        assertThat(typist.ready().text()).isEqualTo(text);

        browser.open(profile);
        browser.sees("Drill · zq");
    }

    @Test
    void keysArePickedOnTheFirstPageAndTheWeakestFollowTheLastGame() {
        PageTypist.at(browser).choose("Drill");
        browser.sees("too little");
        page.keyboard().type(typist.text(), new Keyboard.TypeOptions().setDelay(5));
        typist.scored().replacingTheGame(() -> browser.button("New text").click());
        assertThat(page.locator(".game-panel-notice")).containsText("Practising");
        assertThat(page.locator(".game-panel-notice")).not().containsText("too little");

        pick("ж");
        browser.sees("has \"ж\"");
        pick("X7");
        browser.sees("Practising x 7");
        assertThat(typist.ready().text()).contains("x", "7");
    }

    @Test
    void theLadderShowsEachFingerAndAGuestsKeysStayWithTheirNewAccount() {
        browser.open("/");
        browser.link("Ladder").click();
        browser.sees("to add e");
        Locator next = page.locator(".keyboard-key.next");
        String text = typist.ready().text();
        assertThat(next).hasAttribute("data-key", text.substring(0, 1));
        browser.isAccessible();
        browser.screenshots("ladder");

        typist.type("#");
        browser.sees("Backspace: right little finger");
        int space = text.indexOf(' ');
        typist.type(PageTypist.BACKSPACE + text.substring(0, space));
        browser.sees("Space: either thumb");
        page.keyboard().type(text.substring(space));
        browser.sees("New key: e");
        browser.screenshots("ladder-result");
        typist.replacingTheGame(() -> browser.button("Next lesson").click());
        assertThat(typist.text()).matches("[asdfghjkle ]+").contains("e");

        browser.register(Api.unique("bo")).open("/ladder");
        browser.sees("to add t");
        typist.ready().replacingTheGame(() -> {
            browser.button("Settings").click();
            browser.field("Keyboard").selectOption("dvorak");
            browser.button("Done").click();
        });
        assertThat(typist.text()).matches("[aoeuidhtns ]+");
    }

    @Test
    void aLessonThatIsPassedOfflineGivesTheNextItsKeyHoweverOftenItIsAskedFor() {
        browser.open("/ladder");
        String text = typist.ready().text();
        page.context().setOffline(true);
        page.keyboard().type(text);
        browser.button("Next lesson").click();
        Chromium.pause(page);
        browser.button("Restart").click();
        browser.sees("Saving your last game");
        page.context().setOffline(false);

        assertThat(typist.ready().text()).contains("e");
    }

    private void pick(String keys) {
        Chromium.pause(page);
        page.getByText("Keys: ").click();
        page.locator(".drill-keys input").fill(keys);
        browser.screenshots("drill-keys");
        page.keyboard().press("Enter");
    }

    private Locator key(String key) {
        return page.locator(".keyboard-key[data-key='%s']".formatted(key));
    }
}
