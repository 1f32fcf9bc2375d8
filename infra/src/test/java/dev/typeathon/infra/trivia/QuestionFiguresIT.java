package dev.typeathon.infra.trivia;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.typeathon.infra.contests.QuizRoom;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the pack editor shows of play: a question's figures, and the question as a player sees it. */
class QuestionFiguresIT {
    private static final String PERU = "What is the capital of Peru?";
    private static final String PACK = "question,answer\n" + PERU + ",Lima\n";
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private final Server server = Server.shared();

    @AutoClose
    private final Chromium browser = new Chromium(server);

    private final Page page = browser.page();
    private final Contestant me = new Contestant(browser);

    @Test
    void aCommonWrongAnswerIsAcceptedAndTheNextGameTakesIt() {
        String pack = Packs.publish(server, PACK);
        Api ada = server.newPlayer("Ada");
        for (String answer : List.of("Los Reyes", "los  reyes", "Los Reyes", MARKUP, "Q".repeat(80), "lima")) {
            play(ada, pack, answer);
        }
        edit(pack);
        browser.sees("Asked 6 times, answered rightly once (17%)");
        assertThat(me.find(".wrong-answer")).hasText(new String[] {"Los Reyes", MARKUP, "Q".repeat(80)});
        browser.sees("3 times");
        browser.isAccessible();
        browser.screenshots("question-figures");

        browser.button("Accept this too: Los Reyes").click();
        assertThat(me.find(".wrong-answer")).hasCount(2);
        assertThat(browser.button("Edit " + PERU)).isFocused();
        assertThat(play(ada, pack, "LOS REYES")).isTrue();

        Chromium.pause(page);
        browser.button("Try " + PERU).click();
        me.answer("Quito");
        browser.sees("Wrong. You lost 100 chips. The answer is “Lima”.");
        assertThat(me.find(".trivia-timer")).isHidden();
        browser.isAccessible();
        browser.screenshots("question-tried");
        browser.button("Try again").click();
        me.answer("los reyes");
        browser.sees("Right! You won 100 chips.");
        page.keyboard().press("Escape");
        assertThat(me.find("try-question")).hasCount(0);
        assertThat(browser.button("Try " + PERU)).isFocused();

        page.reload();
        browser.sees("Asked 7 times, answered rightly 2 times (29%)");
    }

    @Test
    void aQuizForTheRoomCountsWithWhatItsHostAccepted() {
        var room = new QuizRoom(server.operator(), PACK, 600);
        List<String> answers = List.of("Lima", "Lyma", "Quito");
        List<Api> players = answers.stream()
                .map(answer -> room.join(server.newPlayer("Guesser")))
                .toList();
        room.start();
        players.forEach(player -> room.bet(player, 1, 1).expect(200));
        for (int seat = 0; seat < players.size(); seat++) {
            room.answer(players.get(seat), 1, answers.get(seat)).expect(200);
        }
        room.accept(1, "Lyma").expect(204);

        edit(room.seenBy(players.get(0)).at("/theme/pack").asText());

        browser.sees("Asked 3 times, answered rightly 2 times (67%)");
        assertThat(me.find(".wrong-answer")).hasText(new String[] {"Quito"});
    }

    @Test
    void aQuestionIsTriedWithPicturesThatAreNotSavedYet() {
        edit(Packs.publish(server, PACK));
        browser.button("Edit " + PERU).click();
        browser.field("Wrong choices").fill("Quito");
        attach("Add a picture or sound", "teal");
        attach("Add a wrong picture", "orange");
        attach("Add a wrong picture", "navy");
        assertThat(page.getByAltText("orange.svg")).hasJSProperty("naturalWidth", 120);
        browser.button("Try it").click();

        Locator pictures = me.find(".trivia-media img, .trivia-choices img");
        assertThat(pictures).hasCount(3);
        pictures.all().forEach(picture -> assertThat(picture).hasJSProperty("naturalWidth", 120));
        page.keyboard().press("Tab");
        assertThat(me.find(".trivia-choices button").first()).isFocused();
        browser.screenshots("question-unsaved");
        me.pick("Lima");
        browser.sees("Right!");
        page.keyboard().press("Escape");

        assertThat(me.find("try-question")).hasCount(0);
        assertThat(browser.field("Wrong choices")).hasValue("Quito");
        assertThat(page.getByText("Your changes are not saved yet")).hasCount(0);
    }

    private void edit(String pack) {
        browser.logIn(server.newOrganiser("Olga"));
        browser.open("/admin/packs/questions?name=" + pack);
    }

    private void attach(String button, String colour) {
        String svg =
                "<svg xmlns='http://www.w3.org/2000/svg' width='120' height='90'><circle cx='60' cy='45' r='40' fill='%s'/></svg>"
                        .formatted(colour);
        String name = colour + ".svg";
        Chromium.pause(page);
        page.waitForFileChooser(() -> browser.button(button).click())
                .setFiles(new FilePayload(name, "image/svg+xml", svg.getBytes(StandardCharsets.UTF_8)));
        assertThat(page.getByAltText(name)).hasJSProperty("naturalWidth", 120);
    }

    /** Plays a pack of one question, and says whether the answer was right. */
    private static boolean play(Api player, String pack, String answer) {
        String game = player.post("/api/trivia-games", Map.of("pack", pack))
                .expect(201)
                .get("id")
                .asText();
        String moves = "/api/trivia-games/" + game + "/moves";
        player.post(moves, Map.of("turn", 0, "move", "bet", "amount", 1)).expect(200);
        return player.post(moves, Map.of("turn", 1, "move", "answer", "text", answer))
                .expect(200)
                .at("/last/right")
                .asBoolean();
    }
}
