package dev.typeathon.infra.trivia;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions.HasCountOptions;
import com.microsoft.playwright.options.BoundingBox;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** However a step's button is pressed twice, the quiz moves on by one step. */
@Tag("slow")
class TriviaPressesIT {
    private static final String PLANETS = """
            question,answer,wrong 1,wrong 2,wrong 3
            First?,Jupiter,Mars,Venus,Earth
            Second?,Jupiter,Mars,Venus,Earth
            Third?,Jupiter,Mars,Venus,Earth
            Fourth?,Jupiter,Mars,Venus,Earth
            """;

    /** The page's clock stands still between the two presses, so that a slow machine cannot stretch their gap. */
    private static final String GAPS = """
            const real = performance.now.bind(performance);
            let held;
            performance.now = () => held ?? real();
            window.holdClock = () => { held = real(); };
            window.passClock = (millis) => { held += millis; };
            window.freeClock = () => { held = undefined; };
            """;

    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final Contestant me = new Contestant(browser);

    @Test
    void doubleClicksMakeOneMoveEach() {
        var deals = new ArrayList<String>();
        page.onRequest(request -> deals.add(request.url()));
        String pack = Packs.publish(server, PLANETS);
        browser.open("/trivia");
        me.fillIn(pack, "Two players", "No timer");

        browser.button("Start the show").dblclick();
        me.restsAt("buzz", 0);
        browser.button("Pass").dblclick();
        me.restsAt("judged", 1);
        browser.button("Next question").dblclick();
        me.restsAt("buzz", 2);
        me.find(".trivia-buzzer[data-seat='1']").dblclick();
        me.restsAt("bet", 3);
        browser.button("Lock the bet").dblclick();
        me.restsAt("answer", 4);
        page.getByText("Mars").dblclick();
        me.restsAt("buzz", 5);

        assertThat(deals).filteredOn(url -> url.endsWith("/api/trivia-games")).hasSize(1);
    }

    @Test
    void aSecondClickThatLandsOnTheNextStepIsDropped() {
        page.addInitScript(GAPS);
        me.start(Packs.publish(server, PLANETS), "One player", "No timer");
        me.restsAt("bet", 0);
        int turn = 0;
        for (int gap : List.of(50, 150, 300)) {
            twice(me, clickOn(browser.button("Lock the bet")), gap, "answer", ++turn);
            twice(me, clickOn(page.getByText("Jupiter")), gap, "judged", ++turn);
            twice(me, clickOn(browser.button("Next question")), gap, "bet", ++turn);
            assertThat(me.find(".trivia-desk input")).hasValue("100");
            assertThat(me.find(".trivia-desk input")).isFocused();
        }
    }

    @Test
    void aSecondEnterThatLandsOnTheNextStepIsDropped() {
        page.addInitScript(GAPS);
        String typed = "question,answer\nFirst?,Lima\nSecond?,Lima\nThird?,Lima";
        me.start(Packs.publish(server, typed), "One player", "No timer");
        me.restsAt("bet", 0);
        Runnable enter = () -> page.keyboard().press("Enter");
        int turn = 0;
        for (int gap : List.of(50, 300)) {
            twice(me, enter, gap, "answer", ++turn);
            page.keyboard().type("Lima");
            twice(me, enter, gap, "judged", ++turn);
            twice(me, enter, gap, "bet", ++turn);
        }
    }

    @Test
    void theTimerOfAPlayerWhoWasLoggedOutCallsTimeOnce() {
        browser.logIn(server.newPlayer("ada"));
        me.start(Packs.publish(server, PLANETS), "One player", "5 seconds a question");
        me.bet("100");
        me.awaits("answer");
        page.context().clearCookies();

        browser.button("Close").click(new Locator.ClickOptions().setTimeout(30_000));
        page.waitForTimeout(2_500);

        assertThat(page.locator(".page-notice")).hasCount(0, new HasCountOptions().setTimeout(1));
    }

    @Test
    void aSecondTapPicksNoChoice() {
        try (var phone = Chromium.phone(server)) {
            var small = new Contestant(phone);
            phone.page().addInitScript(GAPS);
            small.start(Packs.publish(server, PLANETS), "One player", "No timer");
            small.restsAt("bet", 0);
            Locator lock = phone.button("Lock the bet");
            lock.scrollIntoViewIfNeeded();
            BoundingBox box = lock.boundingBox();

            twice(small, () -> phone.page().touchscreen().tap(box.x + 20, box.y + 20), 150, "answer", 1);
        }
    }

    @Test
    void onASlowNetworkImpatientPressesNeverReachTheNextStep() {
        page.addInitScript(GAPS);
        me.start(Packs.publish(server, PLANETS), "One player", "No timer");
        me.restsAt("bet", 0);
        var held = new ArrayList<Route>();
        page.route("**/moves", held::add);
        Runnable click = clickOn(browser.button("Lock the bet"));

        click.run();
        page.waitForCondition(() -> !held.isEmpty());
        Chromium.pause(page);
        click.run();
        page.keyboard().press("Enter");
        Chromium.pause(page);
        page.evaluate("holdClock()");
        held.get(0).resume();
        me.awaits("answer");
        page.evaluate("passClock(100)");
        click.run();
        page.evaluate("freeClock()");

        me.restsAt("answer", 1);
        assertThat(held).hasSize(1);
    }

    @Test
    void theEndOfAnAnswerThatTheTimerCutShortDoesNotSkipTheVerdict() {
        page.addInitScript(GAPS);
        me.start(Packs.publish(server, Packs.TYPED), "One player", "5 seconds a question");
        page.route("**/moves", route -> {
            page.evaluate("holdClock()");
            route.resume();
        });
        browser.sees("Time is up!");

        page.keyboard().type("w York\n");
        page.evaluate("freeClock()");

        me.restsAt("judged", 1);
    }

    /** The second press comes when the next step is there, and by the page's clock so many milliseconds after the first. */
    private static void twice(Contestant who, Runnable press, int gap, String phase, int turn) {
        Page page = who.browser().page();
        page.evaluate("holdClock()");
        press.run();
        who.awaits(phase);
        page.evaluate("gap => passClock(gap)", gap);
        press.run();
        page.evaluate("freeClock()");
        who.restsAt(phase, turn);
    }

    /** Clicks where the control is now, whatever is there by then. */
    private Runnable clickOn(Locator control) {
        BoundingBox box = control.boundingBox();
        return () -> page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
    }
}
