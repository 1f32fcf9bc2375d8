package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.InputPipeline;
import dev.typeathon.infra.harness.Server;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Keyboards that compose: Android's, input methods, and those that build a character from several keys. */
@Tag("slow")
class CompositionIT {
    private static final String CHINESE = "今天天气很好我们一起去公园散步然后回家吃饭看书写字听音乐再睡觉";

    @AutoClose
    private final Chromium browser = new Chromium(Server.shared());

    private final Page page = browser.page();
    private final InputPipeline input = new InputPipeline(page);
    private final PageTypist typist = PageTypist.at(browser);

    @Test
    void aComposedWordCostsItsTimeAndEndsTheGameOnItsLastLetter() {
        typist.paste("cat dog");
        page.locator(".key-field").evaluate("field => field.onblur = () => window.hiddenAtBlur = !field.offsetParent");
        input.spell("ca");
        assertThat(typist.letters("right")).hasCount(2);
        page.waitForTimeout(1200);
        input.compose("cat").commit("cat ").compose("d", "dx", "d", "do", "dog");

        assertThat(typist.scored().storedKeys()).containsExactly("c", "a", "t", " ", "d", "x", "backspace", "o", "g");
        assertThat(typist.stored("/record").at("/keys/2/0").asLong()).isGreaterThan(1000);
        assertThat(typist.figure("mistakes")).isEqualTo("1");
        assertThat(page.evaluate("window.hiddenAtBlur"))
                .as("hidden in mid-composition, which upsets Firefox")
                .isEqualTo(false);
    }

    @Test
    void aWordThatIsBeingComposedWhenTimeRunsOutCountsAndStaysOutOfTheNextGame() {
        String word = typist.choose("Timed", "15").text().split(" ")[0];
        input.spell(word);

        assertThat(typist.scored().stored("").at("/result/wpm").asDouble())
                .isCloseTo(word.length() * 0.8, within(0.011));
        typist.replacingTheGame(() -> browser.button("New text").click());
        input.compose(typist.text().substring(0, 1));
        assertThat(page.locator(".sheet :is(.right, .wrong, .extra)")).hasClass(new String[] {"right"});
    }

    @Test
    void aFirstCompositionThatOutlastsTheClockStillEndsTheGame() {
        typist.choose("Timed", "15");
        input.compose("ね");
        assertThat(page.locator(".timer")).hasText("14");

        assertThat(typist.scored().storedKeys()).containsExactly("ね");
    }

    @Test
    void theClockStartsWithTheFirstKeyOfACompositionAndNothingIsFlagged() {
        Api organiser = Server.shared().newOrganiser("olga");
        // Only a game that counts is checked, and a contest's own text does.
        String code = organiser
                .post(
                        "/api/contests",
                        Map.of(
                                "name",
                                "Cup",
                                "mode",
                                "custom",
                                "text",
                                CHINESE,
                                "closes",
                                Instant.now().plusSeconds(3600).toString()))
                .expect(201)
                .get("code")
                .asText();
        browser.logIn(Server.shared().newPlayer("Mei")).open("/contests/" + code);
        browser.button("Join").click();
        browser.button("Begin attempt 1").click();
        typist.ready();

        input.compose("j", "jin tian");
        page.waitForTimeout(11_000);
        input.commit(CHINESE);

        JsonNode game = typist.scored().stored("");
        long millis = game.at("/result/millis").asLong();
        assertThat(millis).isGreaterThan(10_000);
        assertThat(game.at("/result/wpm").asDouble()).isCloseTo(31 * 12_000.0 / millis, within(0.011));
        assertThat(game.has("review")).isFalse();
    }

    @Test
    void aCompositionNeverCoversTheTextAndOneSlipCostsOneCharacter() {
        typist.paste(CHINESE + "\u3000ねこ");
        input.commit("今天").compose("tian qi hen hao ".repeat(12));
        BoundingBox composition = page.locator(".composition").boundingBox();
        BoundingBox lines = page.locator(".lines").boundingBox();
        assertThat(composition.y + composition.height).isLessThanOrEqualTo(lines.y);
        assertThat(composition.x + composition.width).isLessThanOrEqualTo(lines.x + lines.width + 1);
        browser.screenshots("composing");

        input.commit("田" + CHINESE.substring(3), "\u3000").compose("n", "ね", "ねk", "ねこ");

        JsonNode result = typist.scored().stored("").get("result");
        assertThat(result.get("wpm").asDouble() / result.get("raw").asDouble()).isCloseTo(33 / 34.0, within(0.001));
    }

    @Test
    void rawPinyinIsTypedIfAKeyCommitsItAndNotIfTheFocusIsLost() {
        typist.paste("你好");
        input.compose("ni hao");
        page.locator(".key-field").blur();
        page.locator(".key-field").click();
        input.compose("n").commit("n");
        typist.type("\b");
        input.compose("ni hao").commit("你好");

        assertThat(typist.scored().storedKeys()).containsExactly("n", "backspace", "你", "好");
    }

    @Test
    void aCompositionThatIsEmptiedBeforeItsCommitCountsOnce() {
        typist.paste("하나");
        input.compose("ㅎ", "하", "한");
        // The order in which WebKitGTK reports a commit of IBus.
        page.locator(".key-field").evaluate("""
                field => {
                  field.dispatchEvent(new InputEvent('input', {inputType: 'deleteCompositionText'}));
                  field.dispatchEvent(new CompositionEvent('compositionend', {data: ''}));
                  for (const data of '하나') {
                    field.dispatchEvent(new InputEvent('input', {inputType: 'insertFromComposition', data}));
                    field.dispatchEvent(new CompositionEvent('compositionend', {data}));
                  }
                }""");

        assertThat(typist.scored().storedKeys()).containsExactly("하", "나");
    }

    @Test
    void deletingAComposedWordsOnlyLetterShowsWithoutAFurtherKey() {
        typist.paste("cat");
        input.compose("x");
        assertThat(typist.letters("wrong")).hasCount(1);
        input.compose("");

        assertThat(typist.letters("wrong")).hasCount(0);
    }

    @Test
    void aCharacterOfSeveralKeysIsJudgedWhenItIsComplete() {
        String text = "한국 하나 ب\u064e\u0651 é";
        typist.paste(text);
        input.commit("ㅎㅏㄴㄱㅜㄱ ".split(""));
        input.compose("ㅎ", "하", "한").commit("하").compose("나").commit("나", " ");
        input.commit("ب", "\u0651", "\u064e", " ", "e", "\u0301");

        assertThat(typist.scored().storedKeys()).containsExactly(text.split(""));
    }
}
