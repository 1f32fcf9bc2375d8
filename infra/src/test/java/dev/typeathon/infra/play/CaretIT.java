package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Fidget;
import dev.typeathon.infra.harness.InputPipeline;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to the hidden field's caret, selection and focus, the same keys are stored. */
class CaretIT {
    private static final String TEXT = "it is a fine day, Ed";

    @AutoClose
    private final Chromium browser = Chromium.phone(Server.shared());

    private final Page page = browser.page();
    private final PageTypist typist = PageTypist.at(browser);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void clicksTapsBlursAndSelectionsBetweenKeysChangeNoKey(long seed) {
        var fidget = new Fidget(page, seed);
        typist.paste(TEXT);
        for (String key : TEXT.split("")) {
            fidget.stir();
            page.keyboard().type(key);
        }

        assertThat(typist.scored().storedKeys()).containsExactly(TEXT.split(""));
    }

    @Test
    void aPhonesOwnCaretMovesChangeNoLetterAndNoDeletion() {
        var input = new InputPipeline(page);
        typist.paste("ab cd");
        List.<Runnable>of(
                        () -> input.commit("a"),
                        () -> input.commit("x"),
                        () -> input.unnamedKey(() -> page.evaluate("document.execCommand('delete')")),
                        () -> input.compose("b").commit("b "),
                        () -> input.compose("c"),
                        () -> input.compose("cd"))
                .forEach(step -> {
                    page.locator(".key-field").evaluate("field => field.setSelectionRange(0, 0)");
                    step.run();
                });

        assertThat(typist.scored().storedKeys()).containsExactly("a", "x", "backspace", "b", " ", "c", "d");
    }

    @Test
    void aTapBesideTheTextCostsNotEvenAWrongKey() {
        typist.paste("abc").type("a");
        page.touchscreen().tap(2, page.locator(".lines").boundingBox().y);

        assertThat(typist.type("x\bbc").scored().storedKeys()).containsExactly("a", "x", "backspace", "b", "c");
    }
}
