package dev.typeathon.infra.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DoublePressIT {
    private final Server server = Server.shared();

    @Test
    void howeverAFormIsSentTwiceItActsOnce() {
        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            Page page = browser.page();
            Locator create = browser.button("Create contest");

            makesOneContest(browser, name -> create.dblclick());
            makesOneContest(browser, name -> {
                name.press("Enter");
                page.keyboard().press("Enter");
            });
            makesOneContest(
                    browser,
                    name -> whileHeldBack(page, "**/*v-r=uidl*", () -> {
                        name.press("Enter");
                        Chromium.pause(page);
                        click(page, create.boundingBox());
                        Chromium.pause(page);
                        click(page, create.boundingBox());
                    }));
        }
    }

    @Test
    void aSecondClickWhileTheNextPageLoadsDoesNothing() {
        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            Page page = browser.page();
            // A reply without content leaves the old page alive, as a slow one does.
            page.route("**/contests/*", slow -> slow.fulfill(new Route.FulfillOptions().setStatus(204)));
            browser.open("/admin/contests");
            String name = Api.unique("Cup");
            browser.field("Name").fill(name);
            browser.button("Create contest").scrollIntoViewIfNeeded();
            BoundingBox create = browser.button("Create contest").boundingBox();

            page.waitForRequest("**/contests/*", () -> click(page, create));
            Chromium.pause(page);
            click(page, create);
            Chromium.pause(page);

            assertThat(browser.open("/admin/contests").getByText(name)).hasCount(1);
        }
    }

    @Test
    void aDoubleClickChangesThePasswordAndShowsNoFailure() {
        Api ada = server.newPlayer("ada");
        try (var browser = new Chromium(server).logIn(ada)) {
            Page page = browser.open("/account");
            browser.field("Current password").fill(Api.PASSWORD);
            browser.field("New password").fill("another horse");

            browser.button("Change password").dblclick();

            browser.sees("Your password is changed.");
            Chromium.pause(page);
            assertThat(page.locator(".form .problem").allTextContents()).containsOnly("");
            server.api().logIn(ada.name(), "another horse");
        }
    }

    @Test
    void aPressAfterACorrectionIsANewIntention() {
        Api ada = server.newPlayer("ada");
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/login");
            browser.field("Name").fill(ada.name());
            browser.field("Password").fill(Api.PASSWORD + "x");
            page.keyboard().press("Enter");
            assertThat(page.locator(".form .problem")).not().isEmpty();

            page.keyboard().press("Backspace");
            page.keyboard().press("Enter");

            assertThat(browser.link("Account")).isVisible();
        }
    }

    private static void makesOneContest(Chromium browser, Consumer<Locator> sendTwice) {
        String name = Api.unique("Cup");
        Page page = browser.open("/admin/contests");
        browser.field("Name").fill(name);

        sendTwice.accept(browser.field("Name"));

        page.locator("contest-page").waitFor();
        assertThat(browser.open("/admin/contests").getByText(name)).hasCount(1);
    }

    /** As on a slow network: what is sent meanwhile arrives only afterwards. */
    private static void whileHeldBack(Page page, String requests, Runnable meanwhile) {
        List<Route> held = new ArrayList<>();
        boolean[] holding = {true};
        page.route(requests, route -> {
            if (holding[0]) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        meanwhile.run();
        holding[0] = false;
        List.copyOf(held).forEach(Route::resume);
    }

    private static void click(Page page, BoundingBox place) {
        page.mouse().click(place.x + place.width / 2, place.y + place.height / 2);
    }
}
