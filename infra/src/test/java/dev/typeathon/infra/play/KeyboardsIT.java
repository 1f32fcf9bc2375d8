package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.InputPipeline;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What real keyboards send. Most of it goes in through Chromium's own input pipeline, by its DevTools protocol. */
@Tag("slow")
class KeyboardsIT {
    private static final int CONTROL_AND_ALT = 3;

    @AutoClose
    private static Chromium browser;

    private static Page page;
    private static Keyboard keyboard;
    private static InputPipeline input;
    private static PageTypist typist;

    @BeforeAll
    static void open() {
        browser = new Chromium(Server.shared());
        page = browser.page();
        keyboard = page.keyboard();
        input = new InputPipeline(page);
        typist = PageTypist.at(browser);
    }

    @Test
    void aClickAtTheStartOfTheTextAddsNoKey() {
        typist.paste("abc");
        page.locator(".key-field").click(new Locator.ClickOptions().setPosition(1, 60));
        typist.type("abc");

        finishesWithoutMistakes("a", "b", "c");
    }

    @Test
    void aDeadKeyAndItsLetterAreOneRightKey() {
        typist.paste("é");
        input.send("Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", "Dead"));
        input.compose("´");
        keyboard.insertText("é");

        finishesWithoutMistakes("é");
    }

    @Test
    void anAltGrCharacterIsTyped() {
        typist.paste("@");
        // Windows reports AltGr as Control and Alt, and then sends the character.
        input.send(
                "Input.dispatchKeyEvent",
                Map.of("type", "rawKeyDown", "key", "@", "code", "KeyQ", "modifiers", CONTROL_AND_ALT));
        input.send("Input.dispatchKeyEvent", Map.of("type", "char", "text", "@"));

        finishesWithoutMistakes("@");
    }

    @Test
    void aCompositionCountsWhenItIsCommitted() {
        typist.paste("日本");
        input.compose("に");
        input.compose("にほん");
        assertThat(page.locator(".composition")).hasText("にほん");
        assertThat(page.locator(".sheet :is(.right, .wrong, .extra)")).hasCount(0);
        keyboard.insertText("日本");

        finishesWithoutMistakes("日", "本");
    }

    @Test
    void anEventWithTwoCharactersIsTwoKeys() {
        typist.paste("a😀");
        keyboard.insertText("a😀");

        finishesWithoutMistakes("a", "😀");
    }

    @Test
    void aDecomposedAccentIsOneKey() {
        typist.paste("é");
        keyboard.insertText("e\u0301");

        finishesWithoutMistakes("é");
    }

    @Test
    void anAndroidKeyboardThatNamesNoKeyCanTypeAndDelete() {
        typist.paste("abc");
        input.unnamedKey(() -> keyboard.insertText("a"));
        input.unnamedKey(() -> keyboard.insertText("b"));
        input.unnamedKey(() -> page.evaluate("document.execCommand('delete')"));
        input.unnamedKey(() -> keyboard.insertText("b"));
        input.unnamedKey(() -> keyboard.insertText("c"));

        finishesWithoutMistakes("a", "b", "backspace", "b", "c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Control", "Alt", "Meta"})
    void backspaceWithAModifierDeletesTheWord(String modifier) {
        typist.paste("abc").type("ab");
        keyboard.press(modifier + "+Backspace");
        typist.type("abc");

        finishesWithoutMistakes("a", "b", "delete-word", "a", "b", "c");
    }

    @Test
    void enterIsASpaceUnlessAnInputMethodUsedIt() {
        typist.paste("a b c d").type("a\nb");
        // As Safari reports the Enter that has just committed a composition.
        input.send(
                "Input.dispatchKeyEvent",
                Map.of("type", "rawKeyDown", "key", "Enter", "windowsVirtualKeyCode", InputPipeline.PROCESSED));
        page.locator(".key-field").blur();
        typist.type("\nc");
        input.commit("\n", "d");

        finishesWithoutMistakes("a b c d".split(""));
    }

    @Test
    void anEllipsisAndALigatureAreSpelledOutInTheTextAndInTheKeys() {
        assertThat(typist.paste("ﬁn…").text()).isEqualTo("fin...");
        typist.type("fin…");

        finishesWithoutMistakes("fin...".split(""));
    }

    @Test
    void aWrongLastWordSaysHowToFinish() {
        Locator advice = page.getByText("press Space to finish");
        typist.paste("ab cd").type("ax c");
        assertThat(advice).isHidden();
        typist.type("x");
        assertThat(advice).isVisible();
        browser.isAccessible();
        browser.screenshots("last-word");

        page.locator(".key-field").blur();
        typist.type("\b");
        assertThat(advice).isHidden();
        assertThat(typist.type("x ").scored().storedKeys()).endsWith("x", "backspace", "x", " ");
    }

    @Test
    void aLastLetterWithoutItsAccentSaysHowToFinishToo() {
        typist.paste("thé").type("the");
        browser.sees("press Space to finish");

        assertThat(typist.type(" ").scored().storedKeys()).containsExactly("t", "h", "e", " ");
    }

    @Test
    void aClickWithoutAMovePressesNoHiddenControl() {
        typist.paste("abc");
        browser.button("Restart").hover();
        typist.type("a");
        page.mouse().down();
        page.mouse().up();
        typist.type("bc");

        finishesWithoutMistakes("a", "b", "c");
    }

    @Test
    void capsLockGetsAWarningWhileItIsOn() {
        typist.paste("abc");
        page.locator(".key-field")
                .evaluate(
                        "field => field.dispatchEvent(new KeyboardEvent('keydown', {key: 'CapsLock', modifierCapsLock: true}))");
        assertThat(page.getByText("Caps Lock is on")).isVisible();

        typist.type("a");
        assertThat(page.getByText("Caps Lock is on")).isHidden();
    }

    @Test
    void spaceNeverScrollsThePage() {
        typist.paste("a b");
        page.evaluate("""
                () => addEventListener('keydown', event => {
                  window.mayScroll ||= event.key === ' ' && !event.defaultPrevented && !event.target.matches('input');
                })""");

        typist.type(" a ");
        page.locator(".key-field").blur();
        typist.type(" b").scored().type(" ");

        assertThat(page.evaluate("window.mayScroll")).isEqualTo(false);
    }

    @Test
    void pasteAndDropAreRefused() {
        browser.button("Custom").click();
        page.locator("textarea").fill("ab");
        keyboard.press("ControlOrMeta+a");
        keyboard.press("ControlOrMeta+c");
        typist.replacingTheGame(() -> browser.button("Type this text").click());

        keyboard.press("ControlOrMeta+v");
        var box = page.locator(".key-field").boundingBox();
        var dragged = Map.of("items", List.of(Map.of("mimeType", "text/plain", "data", "ab")), "dragOperationsMask", 1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            input.send(
                    "Input.dispatchDragEvent",
                    Map.of("type", type, "x", box.x + 50, "y", box.y + box.height / 2, "data", dragged));
        }
        assertThat(typist.letters("right")).hasCount(0);

        typist.type("ab");
        finishesWithoutMistakes("a", "b");
    }

    @Test
    void lostFocusIsShownAndAnyKeyBringsItBack() {
        typist.paste("abc").type("a");
        Locator veil = page.getByText("press any key");

        page.locator(".key-field").blur();
        assertThat(veil).isVisible();
        browser.isAccessible();
        browser.screenshots("unfocused");
        typist.type("#");
        assertThat(veil).isHidden();

        page.locator(".key-field").blur();
        typist.type("bc");
        finishesWithoutMistakes("a", "b", "c");
    }

    @Test
    void neitherASlowFrameNorABackgroundTabStretchesTheTimer() {
        String text = typist.choose("Timed", "15").text();
        typist.type(text.substring(0, 1));

        Object shown = page.evaluate("""
                async () => {
                  const timer = document.querySelector('.timer');
                  for (const until = performance.now() + 2100; performance.now() < until; );
                  await new Promise(changed => new MutationObserver(changed).observe(timer, {childList: true}));
                  return Number(timer.textContent);
                }""");
        assertThat((int) shown).isLessThanOrEqualTo(13);

        // A background tab's timers can be held back for a minute, so the next key is the first news of the time.
        page.evaluate("""
                async () => {
                  const real = window.setTimeout;
                  window.setTimeout = (action, millis) => real(action, Math.max(millis, 60_000));
                  await new Promise(later => real(later, 13_100));
                  window.setTimeout = real;
                }""");
        typist.type("#");

        finishesWithoutMistakes(text.substring(0, 1));
        assertThat(typist.figure("millis")).isEqualTo("15 s");
        browser.sees("this game was idle");
        assertThat(typist.stored("").get("ranked").asBoolean()).isFalse();
    }

    @Test
    void tenSecondsOfflineLoseNothing() {
        typist.paste("one two").type("on");

        page.context().setOffline(true);
        try {
            typist.type("e t");
            assertThat(page.locator(".offline")).isVisible();
            page.waitForTimeout(9000);
            typist.type("wo");
            browser.sees("Saving your game");
            browser.screenshots("saving");
        } finally {
            page.context().setOffline(false);
        }

        finishesWithoutMistakes("one two".split(""));
    }

    @Test
    void keysJustAfterTheEndPressNoButtonButTabThenEnterRestarts() {
        String finished = typist.paste("a").gameId();

        keyboard.type("a and \n");
        typist.scored().type(" \n");
        assertThat(typist.gameId()).isEqualTo(finished);

        typist.replacingTheGame(KeyboardsIT::tabThenEnter);
    }

    @Test
    void aWholeGameNeedsNoMouse() {
        typist.paste("abc");
        // From the text, back past "Change the text", Custom, Sudden death, Drill, Correction and Quote.
        for (int stop = 0; stop < 7; stop++) {
            keyboard.press("Shift+Tab");
        }
        assertThat(browser.button("Words")).isFocused();
        typist.replacingTheGame(() -> keyboard.press("Enter")).type("x");
        typist.replacingTheGame(KeyboardsIT::tabThenEnter);

        keyboard.insertText(typist.text());
        assertThat(typist.scored().figure("mistakes")).isEqualTo("0");
    }

    private static void tabThenEnter() {
        keyboard.press("Tab");
        keyboard.press("Enter");
    }

    private static void finishesWithoutMistakes(String... keys) {
        assertThat(typist.scored().storedKeys()).containsExactly(keys);
        assertThat(typist.figure("mistakes")).isEqualTo("0");
    }
}
