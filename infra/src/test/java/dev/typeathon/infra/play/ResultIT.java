package dev.typeathon.infra.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a result says, and what follows from it. */
@Tag("slow")
class ResultIT {
    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final PageTypist typist = new PageTypist(browser);
    private final Locator chosen = page.locator(".option-bar [aria-pressed=true]");

    @Test
    void aPastedTextIsPrivateAlsoWhenItIsRepeatedOrRacedAndThePageSaysSo() {
        PageTypist.at(browser);
        browser.button("Custom").click();
        browser.sees("only you and the organisers can read it");
        browser.button("Cancel").click();
        Chromium.pause(page);

        String first = typist.paste("dear diary").type("d#ar diary").scored().gameId();
        typist.replacingTheGame(() -> browser.button("Same text").click());
        String again = typist.type("dear diary").scored().gameId();
        browser.open("/?ghost=" + first);
        String race = typist.ready().type("dear diary").scored().gameId();

        for (String game : List.of(first, again, race)) {
            server.api().get("/api/games/" + game + "/record").problem(403);
        }
        assertThat(typist.choose("Correction").text()).contains("dear");
    }

    @Test
    void theNextCorrectionTextHoldsTheWordsOfTheGameJustFinishedThoughItsKeysAreSlow() {
        List<String> words =
                List.of(PageTypist.at(browser).choose("Correction", "15").text().split(" "));
        browser.sees("You have no mistyped words yet");
        page.route("**/input", request -> request.abort());
        typist.type("# ".repeat(25));

        browser.button("New text").click();
        browser.sees("Saving your last game");
        page.unroute("**/input");

        assertThat(Set.copyOf(List.of(typist.ready().text().split(" ")))).isSubsetOf(words.subList(0, 25));
        assertThat(page.locator(".game-panel-notice")).isEmpty();
    }

    @Test
    void aGhostRaceShowsItsOwnModeAndGoesToWhoeverGotFurther() {
        ApiTypist.Played ghost = new ApiTypist(server.newPlayer("ghost"))
                .play(Map.of("mode", "sudden-death", "seconds", 15), text -> firstWords(text, 2) + "#");
        PageTypist.at(browser).choose("Words", "10");

        browser.open("/?ghost=" + ghost.id());
        typist.ready();
        assertThat(chosen).hasText(new String[] {"Sudden death", "15"});
        browser.sees("It stopped after 2 right words");
        browser.screenshots("ghost-sudden-death");
        page.keyboard().insertText(firstWords(ghost.text(), 1) + "#");
        browser.sees("The ghost won, with 2 right words to your 1.");

        typist.replacingTheGame(() -> browser.button("Race again").click());
        typist.type(firstWords(ghost.text(), 3) + "#").scored();
        browser.link("Replay").click();
        page.locator("typing-replay .result").waitFor();
        page.goBack();
        browser.sees("You beat the ghost, with 3 right words to its 2");
        assertThat(chosen).hasText(new String[] {"Sudden death", "15"});

        typist.replacingTheGame(() -> browser.button("New text").click());
        assertThat(chosen).hasText(new String[] {"Words", "10"});
    }

    @Test
    void aGhostThatWasLeftLosesToASlowerRacerWhoFinishes() {
        Api quitter = server.newPlayer("quitter");
        JsonNode game = quitter.post("/api/typing-games", Map.of("mode", "custom", "text", "abcdefghijklmnop go"))
                .expect(201);
        String id = game.get("id").asText();
        var quick = new ApiTypist(quitter, 300);
        quick.send(id, 0, quick.keys("abcdefghijklmnop ", 0));
        quitter.post("/api/games/" + id + "/abandon", Map.of()).expect(204);

        browser.open("/?ghost=" + id);
        typist.ready().type("abcdefghijklmnop go");

        browser.sees("You beat the ghost, with 2 right words to its 1");
    }

    @Test
    void backFromAReplayReturnsToTheResultForTheSamePersonOnly() {
        String text = PageTypist.at(browser).choose("Words", "10").text();
        String accuracy = typist.type("# ".repeat(10)).scored().figure("accuracy");

        browser.link("Replay").click();
        page.locator("typing-replay .result").waitFor();
        page.goBack();
        page.locator("typing-page .result.scored").waitFor();
        assertThat(typist.figure("accuracy")).isEqualTo(accuracy);
        typist.replacingTheGame(() -> browser.button("Same text").click());
        assertThat(typist.text()).isEqualTo(text);

        typist.type("# ".repeat(10)).scored();
        browser.link("Replay").click();
        page.locator("typing-replay .result").waitFor();
        page.context().clearCookies();
        page.goBack();
        typist.ready();
        assertThat(page.locator(".result")).hasCount(0);
    }

    @Test
    void aFlaggedGamesPlayerIsToldWhyAndWhatHappensNext() {
        page.keyboard().insertText(PageTypist.at(browser).choose("Words", "25").text());

        browser.sees("because it was faster than human records");
        browser.sees("accept or void it");
        browser.screenshots("result-flagged");
        browser.link("Replay").click();
        assertThat(page.locator(".review")).containsText("accept or void it");
    }

    private static String firstWords(String text, int count) {
        return String.join(" ", List.of(text.split(" ")).subList(0, count)) + " ";
    }
}
