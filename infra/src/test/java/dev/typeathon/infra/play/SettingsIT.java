package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.LoadState;
import com.microsoft.playwright.options.RequestOptions;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The settings panel: what it changes, and whose the settings are. */
class SettingsIT {
    private static final String SETTINGS = "/api/account/settings";

    /** The lowest contrast of any of the theme's text colours on any of its surfaces, by WCAG's formula. */
    private static final String LOWEST_CONTRAST = """
            () => {
              const style = getComputedStyle(document.documentElement);
              const light = name => style.getPropertyValue('--' + name).match(/\\w\\w/g)
                  .map(pair => parseInt(pair, 16) / 255)
                  .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
                  .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
              return Math.min(...['text', 'muted', 'accent', 'good', 'bad', 'warn'].flatMap(ink =>
                  ['bg', 'surface', 'surface-2', 'pink', 'mint', 'peach', 'sky'].map(ground => light(ink) / light(ground))));
            }""";

    /** Whether the caret stands at the left edge of the first letter that is not typed, and within the lines. */
    private static final String CARET_IS_RIGHT = """
            () => {
              const box = element => element.getBoundingClientRect();
              const due = box([...document.querySelectorAll('.sheet .right')].at(-1).nextElementSibling);
              const caret = box(document.querySelector('.caret:not(.ghost)'));
              const lines = box(document.querySelector('.lines'));
              const middle = each => (each.top + each.bottom) / 2;
              return Math.abs(caret.left - due.left) <= 4 && Math.abs(middle(caret) - middle(due)) <= 3
                  && Math.abs(middle(caret) - middle(lines)) <= 3;
            }""";

    private final Server server = Server.shared();

    @Test
    void aChangeKeepsTheOtherSettingsAndABadOneStoresNothing() {
        Api ada = server.newPlayer("ada");
        ada.post(SETTINGS, Map.of("layout", "dvorak")).expect(200);
        ada.post(SETTINGS, Map.of("liveWpm", true)).expect(200);
        ada.post(SETTINGS, Map.of("liveWpm", true)).expect(200);

        assertThat(ada.post(SETTINGS, Map.of("theme", "dark", "layout", "bépo"))
                        .expect(422)
                        .toString())
                .contains("layout", "colemak");
        assertThat(ada.get(SETTINGS).text())
                .isEqualTo("{\"textSize\":\"normal\",\"theme\":\"device\",\"layout\":\"dvorak\",\"liveWpm\":true}");
        assertThat(ada.get("/api/account/data").text().split("player.preferences-chosen"))
                .hasSize(3);
    }

    @Test
    void aChangeInMidGameKeepsThePlaceAndTheCaretOnAPhone() {
        try (var browser = Chromium.phone(server)) {
            Page page = browser.page();
            PageTypist typist = PageTypist.at(browser).choose("5 min");
            String game = typist.gameId();
            String text = typist.text();
            int stop = text.indexOf(' ', 60) + 2;
            page.keyboard().type(text.substring(0, stop));
            assertThat(page.locator(".live-wpm")).isHidden();

            browser.button("Settings").press("Enter");
            browser.field("Text size").selectOption("largest");
            browser.field("Live WPM").check();
            browser.sees("Saved.");
            browser.isAccessible();
            browser.screenshots("settings");
            page.keyboard().press("Escape");

            assertThat(typist.ready().gameId()).isEqualTo(game);
            assertThat(page.locator(".lines")).hasCSS("font-size", "36px");
            page.waitForFunction(CARET_IS_RIGHT);
            page.keyboard().type(text.substring(stop, text.indexOf(' ', 100) + 2));
            page.waitForFunction(CARET_IS_RIGHT);
            assertThat(typist.letters("wrong")).hasCount(0);
            assertThat(page.locator(".live-wpm")).isVisible();
            assertThat(page.locator(".live-wpm").textContent()).matches("[1-9]\\d* WPM");
            browser.fitsAcross();
            browser.screenshots("largest");
        }
    }

    @Test
    void settingsFollowAVisitorIntoTheAccountAndNotToTheNextPerson() {
        String name = Api.unique("ada");
        try (var browser = new Chromium(server);
                var elsewhere = new Chromium(server)) {
            Locator root = browser.page().locator("html");
            PageTypist.at(browser);
            browser.button("Settings").click();
            browser.field("Theme").selectOption("dark");
            browser.sees("Saved.");
            assertThat(documentOf(browser)).contains("data-theme=\"dark\"");

            browser.register(name).open("/account");
            Page otherTab = browser.page().context().newPage();
            otherTab.navigate("/help");
            assertThat(browser.field("Theme")).hasValue("dark");
            browser.field("Keyboard").selectOption("azerty");
            browser.sees("Saved.");
            assertThat(otherTab.locator("html")).hasAttribute("data-layout", "azerty");
            otherTab.close();
            browser.button("Log out").click();
            browser.link("Register").waitFor();

            assertThat(root).hasAttribute("data-theme", "device");
            assertThat(documentOf(elsewhere.logIn(name, Api.PASSWORD)))
                    .contains("data-theme=\"dark\"", "data-layout=\"azerty\"");
        }
    }

    @Test
    void aChosenThemeOverridesTheDevicesAndOneThatIsNotSavedSaysSo() {
        try (var browser = new Chromium(server)) {
            Page page = browser.page();
            PageTypist.at(browser);
            browser.button("Settings").click();
            Object light = coloursOf(page);
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            Object dark = coloursOf(page);

            page.context().setOffline(true);
            browser.field("Theme").selectOption("light");
            assertThat(coloursOf(page)).isEqualTo(light).isNotEqualTo(dark);
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
            browser.field("Theme").selectOption("dark");
            assertThat(coloursOf(page)).isEqualTo(dark);

            browser.sees("Not saved. The server cannot be reached.");
            page.context().setOffline(false);
            browser.button("Try again").click();
            assertThat(page.locator("settings-panel > .problem")).hasCount(0);
            assertThat(documentOf(browser)).contains("data-theme=\"dark\"");
        }
    }

    @Test
    void highContrastHasSevenToOneAndTellsLettersApartWithoutColour() {
        Api ada = server.newPlayer("ada");
        ada.post(SETTINGS, Map.of("theme", "contrast", "textSize", "largest")).expect(200);
        String game = new ApiTypist(ada)
                .play(ApiTypist.TEN_WORDS, text -> "#⌫" + text)
                .id();
        try (var browser = Chromium.phone(server)) {
            Page page = browser.logIn(ada).page();
            new PageTypist(browser).ready().paste("one two three four").type("onx twoo th");

            assertThat((Double) page.evaluate(LOWEST_CONTRAST)).isGreaterThanOrEqualTo(7);
            assertThat(List.of(".right", ".wrong", ".extra", ".word:not(.failed) > span:not([class])"))
                    .map(letter -> page.locator(".sheet " + letter).first().evaluate("""
                            letter => {
                              const style = getComputedStyle(letter);
                              return [style.textDecorationLine, style.backgroundColor === 'rgba(0, 0, 0, 0)'].join();
                            }"""))
                    .doesNotHaveDuplicates();
            browser.screenshots("contrast-letters");
            for (String path : List.of(
                    "/", "/account", "/leaderboards", "/players/" + ada.name(), "/games/" + game, "/bomb", "/trivia")) {
                browser.open(path);
                page.waitForLoadState(LoadState.NETWORKIDLE);
                assertThat(new AxeBuilder(page)
                                .withRules(List.of("color-contrast", "color-contrast-enhanced"))
                                .analyze()
                                .getViolations())
                        .flatMap(rule -> rule.getNodes().stream()
                                .map(node -> node.getHtml() + node.getFailureSummary())
                                .toList())
                        .as(path)
                        .isEmpty();
                browser.fitsAcross();
                browser.screenshots("contrast" + path.replaceAll("/([a-z]*).*", "-$1"));
            }
        }
    }

    /** The page as the server sends it, before any script has run. */
    private static String documentOf(Chromium browser) {
        return browser.page()
                .request()
                .get("/help", RequestOptions.create().setHeader("Accept", "text/html"))
                .text();
    }

    private static Object coloursOf(Page page) {
        return page.evaluate("""
                'bg surface surface-2 line text muted accent on-accent good bad warn pink mint peach sky'.split(' ')
                    .map(name => getComputedStyle(document.body).getPropertyValue('--' + name))
                    .concat(getComputedStyle(document.body).colorScheme.replace(' only', ''))""");
    }
}
