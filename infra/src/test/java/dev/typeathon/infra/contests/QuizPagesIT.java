package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.trivia.Packs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class QuizPagesIT {
    private static final String LONG_CHOICES = IntStream.rangeClosed(1, 10)
            .mapToObj(number -> "Choice %d, which goes on for much longer than it should".formatted(number))
            .collect(Collectors.joining(","));
    private static final String EVERY_KIND =
            """
            question,answer,wrong 1,wrong 2,wrong 3,wrong 4,wrong 5,wrong 6,wrong 7,wrong 8,wrong 9,media
            Plain: which planet is the largest?,Jupiter,Mars,Venus,Earth,,,,,,,
            Picture: which clef is this?,Bass clef,Treble clef,Alto clef,Tenor clef,,,,,,,p01.svg
            Pictures: which of these is a half note?,p10.svg,p07.svg,p08.svg,p09.svg,p11.svg,p12.svg,,,,,
            Sound: which interval is this?,Fifth,Octave,,,,,,,,,s01.wav
            Long: %s?,%s,p01.svg
            """.formatted("a question that nobody should have to read ".repeat(22), LONG_CHOICES.replace(", ", " "));

    private final Server server = Server.shared();
    private final Api organiser = server.newOrganiser("host");
    private String code = "";

    @Test
    void aRoomPlaysAQuizThroughReloadsAndLostWifiAndReplaysIt() {
        String pack = Packs.publish(server, QuizRoom.TYPED);
        organiser
                .post("/api/packs/questions/" + pack + "/contests-only", Map.of())
                .expect(204);
        Api late = server.newPlayer("late");
        try (var host = new Chromium(server);
                var phone = Chromium.phone(server);
                var laptop = new Chromium(server)) {
            var ada = new QuizPhone(phone);
            var bo = new QuizPhone(laptop);
            createInTheForm(host.logIn(organiser), pack);
            Page wall = projector(host);
            wall.onDialog(Dialog::accept);
            laptop.logIn(late);
            phone.open("/contests/" + code);
            phone.field("Nickname").fill(Api.unique("ada"));
            phone.button("Join").click();
            phone.sees("the first question comes by itself");
            host.sees("1 player joined");
            assertThat(wall.getByAltText("The host")).isVisible();
            look("lobby", host, phone);
            host.button("Start the quiz").click();

            ada.bet(1, 1001);
            assertThat(ada.at(1, "bet").getByRole(AriaRole.ALERT)).containsText("Bet between 1 and");
            laptop.open("/contests/" + code);
            assertThat(bo.question(1)).isEqualTo(ada.question(1));
            laptop.button("Join").click();
            host.sees("0 of 2 have bet");
            ada.bet(1, 300);
            phone.sees("Waiting for the others");
            look("waiting", host, phone);
            bo.bet(1, 1000);

            ada.field(1, "answer").fill("Lyma");
            phone.page().reload();
            assertThat(ada.field(1, "answer")).hasValue("Lyma");
            look("typing", host, phone);
            ada.field(1, "answer").press("Enter");
            bo.answer(1, "<b>Quito</b>");
            assertThat(ada.verdict(1)).hasText("Wrong−300 chips");
            host.sees("<b>Quito</b>");
            look("typed", host, phone);
            host.isAccessible();
            host.button("Accept Lyma").click();
            assertThat(ada.verdict(1)).hasText("Right!+300 chips");
            phone.sees("You are 1st of 2");
            phone.isAccessible();
            assertThat(wall.locator(".quiz-win")).containsText("+300 chips");
            wall.keyboard().press("Space");

            laptop.sees("You were broke, so here are 100 chips.");
            ada.field(2, "bet");
            phone.page().context().setOffline(true);
            phone.button("Half").click();
            phone.button("Lock the bet").click();
            phone.sees("Sending…");
            phone.sees("The server cannot be reached.");
            phone.page().context().setOffline(false);
            host.sees("1 of 2 has bet");
            bo.bet(2, 100);
            host.open("/contests/" + code);
            ada.answer(2, "lima");
            bo.answer(2, "Limah");
            host.button("Accept Limah").waitFor();
            host.screenshots("quiz-host-page");
            host.button("Accept Limah").click();
            assertThat(bo.verdict(2)).hasText("Right!+100 chips");
            host.button("Show the podium").click();

            phone.sees("You are number 1, with 1,950 chips.");
            projector(host);
            host.button("Replay the quiz").waitFor();
            look("end", host, phone);
            host.button("Replay the quiz").click();
            host.sees("Lyma");
            phone.link("Replay the quiz").click();
            phone.sees("Question 1 of 2 · you: +300 chips");
            phone.button("Next question").click();
            phone.sees("Limah");
            look("replay", host, phone);
            phone.isAccessible();
            phone.screenshots("quiz-replay-page");
        }
    }

    @Test
    void everyKindOfQuestionFitsAndAHeldFingerAnswersNothing() {
        String pack = Packs.publish(
                server,
                EVERY_KIND,
                "p01.svg",
                "p07.svg",
                "p08.svg",
                "p09.svg",
                "p10.svg",
                "p11.svg",
                "p12.svg",
                "s01.wav");
        code = organiser
                .post("/api/contests", Map.of("name", "Music night", "game", "trivia", "pack", pack, "seconds", 300))
                .expect(201)
                .get("code")
                .asText();
        List<Api> room = IntStream.range(0, 7)
                .mapToObj(each -> server.newPlayer("player"))
                .toList();
        room.forEach(player -> player.post(route("/join"), Map.of()).expect(204));
        try (var host = new Chromium(server);
                var phone = Chromium.phone(server);
                var visitor = new Chromium(server)) {
            var ada = new QuizPhone(phone);
            Page wall = projector(host.logIn(organiser));
            phone.logIn(room.get(0)).open("/contests/" + code);
            visitor.open("/contests/" + code);
            host.button("Start the quiz").click();
            for (int number = 1; number <= 5; number++) {
                String question = ada.question(number);
                String kind = question.substring(0, question.indexOf(':'));
                visitor.sees(question);
                ada.field(number, "bet");
                fits(kind, number, "bet", host, phone);

                phone.page().mouse().move(200, 500);
                phone.page().mouse().down();
                for (int each = 0; each < room.size(); each++) {
                    room.get(each)
                            .post(route("/trivia/bets"), Map.of("number", number, "amount", 10 + each))
                            .expect(200);
                }
                ada.at(number, "answer");
                Chromium.pause(phone.page());
                phone.page().keyboard().press("a");
                phone.page().mouse().up();
                fits(kind, number, "answer", host, phone);
                JsonNode quiz = room.get(0).get(route("/trivia")).expect(200);
                assertThat(quiz.get("moved").asInt()).isZero();
                assertThat(phone.page().locator("audio")).hasCount(0);
                if (kind.equals("Sound")) {
                    wall.waitForFunction("document.querySelector('audio').played.length > 0");
                    wall.evaluate("Object.assign(document.querySelector('audio'), {loop: true}).play()");
                }

                ada.guess(number);
                JsonNode choices = quiz.at("/question/choices");
                for (int each = 1; each < room.size(); each++) {
                    var answer = Map.of(
                            "number",
                            number,
                            "text",
                            choices.get(each * each % 7 % choices.size()).asText());
                    room.get(each).post(route("/trivia/answers"), answer).expect(200);
                }
                assertThat(ada.verdict(number)).containsText("10 chips");
                fits(kind, number, "judged", host, phone);
                assertThat(wall.locator(".quiz-columns li")).hasCount(choices.size());
                assertThat(wall.locator(".quiz-tile.right")).hasCount(1);
                assertThat(wall.evaluate("document.querySelector('audio')?.paused ?? true"))
                        .isEqualTo(true);
                if (kind.equals("Plain")) {
                    host.isAccessible();
                    visitor.screenshots("quiz-spectator");
                    host.screenshots("quiz-projector");
                }
                host.button(number < 5 ? "Next question" : "Show the podium").click();
            }
            visitor.link("Replay the quiz").waitFor();
        }
    }

    private void createInTheForm(Chromium host, String pack) {
        Page page = host.open("/admin/contests");
        host.field("Name").fill("Quiz night");
        choose(page, "Game", "Quiz");
        assertThat(page.getByText("Window of time", new Page.GetByTextOptions().setExact(true)))
                .isHidden();
        choose(page, "Question pack", pack);
        host.field("Seconds to move").fill("300");
        host.field("Let people join with only a nickname").check();
        host.screenshots("quiz-form");
        host.button("Create contest").click();
        page.waitForURL(url -> !url.contains("/admin/"));
        code = page.url().substring(page.url().lastIndexOf('/') + 1);
    }

    private static void choose(Page page, String label, String option) {
        page.locator("vaadin-select")
                .filter(new Locator.FilterOptions().setHasText(label))
                .click();
        page.getByRole(
                        AriaRole.OPTION,
                        new Page.GetByRoleOptions().setName(option).setExact(true))
                .click();
    }

    private Page projector(Chromium host) {
        host.page().setViewportSize(1920, 1080);
        return host.open("/contests/" + code + "/projector");
    }

    private String route(String rest) {
        return "/api/contests/" + code + rest;
    }

    private static void fits(String kind, int number, String phase, Chromium host, Chromium phone) {
        Locator board = host.page()
                .locator(".quiz-stage[data-number='%d'][data-phase='%s'] .quiz-board".formatted(number, phase));
        assertThat((Integer) board.evaluate("board => board.scrollHeight - board.clientHeight"))
                .as("what is cut off the %s question", kind)
                .isLessThanOrEqualTo(1);
        look(kind + "-" + phase, host, phone);
    }

    private static void look(String scene, Chromium host, Chromium phone) {
        phone.fitsAcross();
        if (System.getProperty("screenshots") != null) {
            Chromium.pause(host.page());
            Map.of("wall", host, "phone", phone)
                    .forEach((name, browser) -> browser.page()
                            .screenshot(new Page.ScreenshotOptions()
                                    .setPath(Path.of(
                                            "target", "screenshots", "quiz-%s-%s.png".formatted(name, scene)))));
        }
    }
}
