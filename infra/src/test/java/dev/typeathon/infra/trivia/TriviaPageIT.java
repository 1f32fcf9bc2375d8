package dev.typeathon.infra.trivia;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TriviaPageIT {
    private static final String COUNT_TONES = """
            window.tones = 0;
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
            """;

    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final Contestant me = new Contestant(browser);

    @Test
    void aGameIsPlayedToItsLastQuestionAndThenRankedAndReplayed() {
        String pack = Packs.publish(server, Packs.TYPED);
        Api ada = server.newPlayer("Ada");
        var received = new ArrayList<Response>();
        page.addInitScript(COUNT_TONES);
        browser.logIn(ada);
        me.start(pack, "One player", "No timer");

        page.reload();
        me.awaits("bet");
        assertThat(page.content()).doesNotContain("Lima");
        page.onResponse(received::add);
        me.bet("5000");
        browser.sees("Bet between 1 and 1000.");
        me.bet("300");
        me.awaits("answer");
        assertThat(received)
                .filteredOn(reply -> reply.url().endsWith("/moves"))
                .extracting(Response::text)
                .anyMatch(text -> text.contains("Peru"))
                .noneMatch(text -> text.contains("Lima"));
        me.answer(" LÍMA! ");
        browser.sees("Right! You won 300 chips. The answer is “Lima”.");
        assertThat(page.getByAltText("The host cheers")).isVisible();
        assertThat(page.evaluate("tones")).isEqualTo(4);
        browser.isAccessible();
        browser.screenshots("trivia-right");

        page.navigate("/trivia");
        me.has("1,300");
        me.next();
        browser.button("Mute").click();
        me.awaits("bet");
        browser.button("Half").click();
        browser.button("Lock the bet").click();
        me.answer("Lina");
        browser.sees("That was the last question");
        browser.sees("You leave with 650 chips.");
        assertThat(page.getByAltText("The host is sorry")).isVisible();
        assertThat(page.evaluate("tones")).isEqualTo(0);
        browser.screenshots("trivia-end");

        browser.link("Watch the replay").click();
        browser.button("One move forward").click();
        browser.sees("Playing for 300 chips");
        browser.isAccessible();
        browser.screenshots("trivia-replay");
        for (int move = 0; move < 3; move++) {
            browser.button("One move forward").click();
        }
        browser.sees("Playing for 650 chips");
        browser.button("Play").click();
        browser.sees("You leave with 650 chips.");
        page.goBack();
        assertThat(me.find(".trivia-end:has-text('Play again')")).containsText("You leave with 650 chips.");

        Api.eventually()
                .untilAsserted(() -> assertThat(ada.get("/api/leaderboards/trivia?pack=" + pack)
                                .expect(200)
                                .at("/rows/0/score")
                                .asLong())
                        .isEqualTo(650));
        browser.open("/players/" + ada.name());
        assertThat(me.find(".figure:has-text('best balance')")).containsText("650");
        browser.open("/leaderboards?board=trivia&pack=" + pack);
        browser.sees(ada.name());
        browser.isAccessible();
        browser.screenshots("trivia-board");
        assertThat(me.find("vaadin-select-value-button")).hasText(pack);
        me.find("vaadin-select").click();
        me.find("vaadin-select-overlay vaadin-select-item:has-text('All packs')")
                .click();
        assertThat(browser.page()).hasURL(Pattern.compile("\\?board=trivia$"));
        assertThat(me.find("tr:visible:has-text('%s')".formatted(pack))).hasCount(0);
        assertThat(ada.get("/api/leaderboards/trivia").expect(200).has("own")).isFalse();
        browser.open("/help");
        browser.sees("Q and P are the buzzers");
    }

    @Test
    @Tag("slow")
    void twoPlayersHaveASecondChanceAndPlayUntilOneIsBroke() {
        String pack = Packs.publish(server, Packs.CLICKED);
        browser.open("/trivia");
        browser.isAccessible();
        browser.screenshots("trivia-lobby");
        me.choose(pack, "Two players", "No timer");
        me.awaits("buzz");
        page.keyboard().type("pq");
        browser.sees("Player 2: your bet");
        assertThat(me.find(".trivia-choices")).hasCount(0);
        browser.screenshots("trivia-bet");
        me.bet("200");
        me.pick("Mars");
        browser.sees("Player 2 lost 200 chips. Player 1 may try.");
        assertThat(page.content()).doesNotContain("Jupiter");
        browser.isAccessible();
        browser.screenshots("trivia-second-chance");

        page.keyboard().press("q");
        me.bet("50");
        page.getByText("Jupiter").click();
        me.has("1,050", "800");
        me.next();
        me.awaits("buzz");
        page.keyboard().press("p");
        me.bet("800");
        me.pick("Venus");
        browser.sees("Out of money");
        browser.sees("Player 1 wins with 1,050 chips.");
        browser.screenshots("trivia-winner");
    }

    @Test
    @Tag("slow")
    void aHeldBuzzerStaysOutOfTheAnswerAndStoppingLosesTheBet() {
        me.start(Packs.publish(server, Packs.TYPED), "Two players", "No timer");
        browser.button("Pass").click();
        browser.sees("Passed. The answer is “Lima”.");
        me.next();
        me.awaits("buzz");

        page.keyboard().down("q");
        me.awaits("bet");
        page.keyboard().down("q");
        page.keyboard().press("p");
        assertThat(me.find(".trivia-desk input")).hasValue("100");
        browser.button("Lock the bet").click();
        assertThat(browser.field("Your answer")).isFocused();
        page.keyboard().down("q");
        page.keyboard().up("q");
        page.keyboard().type("quipu");
        assertThat(browser.field("Your answer")).hasValue("quipu");

        browser.button("Stop and lose 100").click();
        browser.sees("You stopped");
        me.has("900", "1,000");
    }

    @Test
    @Tag("slow")
    void picturesAreShownSoundsArePlayedAndTimeRunsOut() {
        Api bo = server.newPlayer("Bo");
        browser.logIn(bo);
        String pictures = "question,answer,wrong 1,wrong 2,media\nWhich is this?,p01.svg,p04.svg,p05.svg,p01.svg";
        me.resume(bo, Map.of("pack", Packs.publish(server, pictures, "p01.svg", "p04.svg", "p05.svg")));
        me.bet("10");
        assertThat(me.find(".trivia-choices img")).hasCount(3);
        page.waitForFunction(
                "[...document.querySelectorAll('.trivia-stage img')].every(image => image.naturalWidth > 0)");
        browser.isAccessible();
        browser.screenshots("trivia-pictures");
        me.find(".trivia-choices img[src='%s']"
                        .formatted(me.find(".trivia-media img").getAttribute("src")))
                .click();
        browser.sees("Right! You won 10 chips. The answer is picture");

        String sound = "question,answer,media\nWhich interval is this?,Octave,s01.wav";
        me.start(Packs.publish(server, sound, "s01.wav"), "One player", "No timer");
        page.waitForFunction("document.querySelector('audio')?.currentTime > 0");
        browser.screenshots("trivia-sound");

        String timed = Packs.publish(server, Packs.TYPED);
        browser.button("Stop").click();
        browser.link("Play again").click();
        browser.button("Start the show").waitFor();
        me.choose(timed, "One player", "5 seconds a question");
        browser.sees("Time is up! You lost 1 chip. The answer is “Lima”.");
        me.has("999");
    }

    @Test
    @Tag("slow")
    void aSoundStopsWithItsQuestionInPlayAndInTheReplay() {
        String sounds = "question,answer,media\n" + "First?,A,s01.wav\nSecond?,A,s01.wav\nThird?,A,s01.wav";
        me.start(Packs.publish(server, sounds, "s01.wav"), "Two players", "No timer");

        isSilencedBy("Pass");
        isSilencedBy("Next question");
        isSilencedBy("Stop");
        browser.link("Watch the replay").click();
        me.find("trivia-replay audio").waitFor();
        isSilencedBy("One move forward");
    }

    private void isSilencedBy(String button) {
        Chromium.pause(page);
        page.evaluate("window.sound = document.querySelector('audio'); sound.loop = true; sound.play()");
        browser.button(button).click();
        page.waitForFunction("sound.paused");
    }

    @Test
    @Tag("slow")
    void onAPhoneTheVerdictIsInSightAndALongNameFits() {
        String pack = Packs.publishAs(Api.unique("W".repeat(48)), server, """
                question,answer,wrong 1,wrong 2,wrong 3,wrong 4,wrong 5
                Which planet is the largest?,Jupiter,Mars,Venus,Earth,Saturn,Mercury
                """);
        Api cy = server.newPlayer("Cy");
        try (var phone = Chromium.phone(server)) {
            var small = new Contestant(phone);
            phone.logIn(cy).open("/trivia");
            phone.page().setViewportSize(390, 620);
            small.fillIn(pack, "One player", "No timer");
            phone.sees("This pack has only 1.");
            phone.fitsAcross();
            phone.screenshots("trivia-long-lobby");
            phone.button("Start the show").tap();
            small.bet("10");
            small.pick("Mars");
            phone.sees("That was the last question");

            assertThat(small.find(".trivia-reaction").evaluate("""
                    verdict => {
                      const { left, top } = verdict.getBoundingClientRect();
                      return document.elementFromPoint(left + 2, top + 2) === verdict;
                    }""")).isEqualTo(true);
            phone.screenshots("trivia-long-end");
            phone.link("Watch the replay").tap();
            phone.sees("answered right");
            phone.fitsAcross();
            phone.screenshots("trivia-long-replay");
            for (String path : List.of("/players/" + cy.name(), "/leaderboards?board=trivia&pack=" + pack)) {
                phone.open(path);
                phone.sees(pack);
                phone.screenshots("trivia-long-" + path.substring(1, 7));
                phone.fitsAcross();
            }
        }
    }
}
