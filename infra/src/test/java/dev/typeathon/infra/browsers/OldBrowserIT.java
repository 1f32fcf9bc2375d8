package dev.typeathon.infra.browsers;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Chromium, with something taken away that an older browser lacks. */
@Tag("slow")
class OldBrowserIT {
    @AutoClose
    private final Chromium browser = new Chromium(Server.shared());

    private final Page page = browser.page();
    private final Locator notice = page.getByText("This browser is too old");

    @Test
    void oneThatCannotRunTheScriptsGetsTheNoticeAlone() {
        page.addInitScript("delete AbortSignal.timeout");
        page.navigate("/");
        page.locator(".game-panel-notice.problem")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));

        assertThat(page.locator("body").innerText())
                .startsWith("This browser is too old")
                .hasLineCount(1);
        browser.screenshots("old-browser");
    }

    @Test
    void oneThatLacksOnlyStylesIsToldAndMayPlay() {
        PageTypist typist = PageTypist.at(browser);
        assertThat(notice).hasCount(0);

        page.addInitScript("CSS.supports = (test) => !test.includes(':has')");
        page.reload();

        assertThat(notice).isVisible();
        assertThat(typist.ready().paste("ab").type("ab").scored().storedKeys()).containsExactly("a", "b");
    }
}
