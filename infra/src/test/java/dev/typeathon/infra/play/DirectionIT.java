package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where words and the caret stand in texts that run from right to left. */
@Tag("slow")
class DirectionIT {
    @AutoClose
    private final Chromium browser = new Chromium(Server.shared());

    private final Page page = browser.page();
    private final PageTypist typist = PageTypist.at(browser);

    @ParameterizedTest
    @CsvSource({
        "1. שלום עולם, 2 1 0",
        "— مرحبا بكم, 2 1 0",
        "Java היא שפה, 2 1 0",
        "גרתי New York שנים רבות, 4 3 1 2 0",
        "they said שלום עולם twice, 0 1 3 2 4"
    })
    void wordsStandAsTheirLettersRun(String text, String fromLeftToRight) {
        typist.paste(text);

        assertThat(page.locator(".word").evaluateAll("""
                words => words
                  .map((word, index) => [word.getBoundingClientRect().left, index])
                  .sort(([one], [other]) => one - other)
                  .map(([, index]) => index)
                  .join(' ')""")).isEqualTo(fromLeftToRight);
    }

    @Test
    void theCaretStandsBetweenTheLastCharacterTypedAndTheNext() {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        typist.paste("שנת 19.48 של New York היא");

        typist.type("ש");
        caretIsAt("left", "ש");
        typist.type("נת 1");
        caretIsAt("right", "1");
        typist.type("9");
        caretIsAt("right", "9");
        typist.type(".4");
        caretIsAt("right", "4");
        typist.type("8 של Ne");
        caretIsAt("right", "e");
        browser.screenshots("right-to-left");
    }

    private void caretIsAt(String edge, String letter) {
        BoundingBox box = typist.letters("right").getByText(letter).last().boundingBox();
        Api.eventually()
                .untilAsserted(
                        () -> assertThat(page.locator(".caret:not(.ghost)").boundingBox().x)
                                .as("the caret after " + letter)
                                .isCloseTo(edge.equals("left") ? box.x : box.x + box.width, within(3.0)));
    }
}
