package dev.typeathon.infra.tournaments;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotAnimations;
import dev.typeathon.infra.bomb.BombSeat;
import dev.typeathon.infra.contests.QuizPhone;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The ready-made tournament, from its form to its certificates. After joining, no player leaves their page. */
@Tag("slow")
class ClassicEveningIT {
    private static final int QUESTIONS = 5;
    private static final List<Integer> POINTS = List.of(100, 80, 60);
    private static final double A_ROUND_MILLIS = 90_000;

    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");
    private final String ada = Api.unique("Ada");
    private final Api bo = server.newPlayer("Bo");
    private final Api cy = server.newPlayer("Cy");
    private final Map<String, Integer> earned = new HashMap<>();

    private Chromium organiser;
    private Chromium projector;
    private Chromium phone;
    private List<Chromium> players;
    private String path;
    private int scenes;

    @Test
    void anOrganiserAProjectorAndThreePlayersGoThroughTheEveningToTheCertificates() {
        try (var desk = new Chromium(server).logIn(olga);
                var wall = new Chromium(server);
                var first = Chromium.phone(server);
                var second = new Chromium(server).logIn(bo);
                var third = new Chromium(server).logIn(cy)) {
            organiser = desk;
            projector = wall;
            phone = first;
            players = List.of(first, second, third);
            layOutAndJoin();

            open(1, "Heat");
            race("heat", players);
            assertThat(placesOf(1)).containsExactly(ada, bo.name(), cy.name());
            phone.sees("You are 1st overall, with 100 points");
            showTheTable("heat");

            open(2, "Bomb round");
            bombRound();
            assertThat(placesOf(2)).containsExactly(bo.name(), ada, cy.name());
            showTheTable("bomb");

            open(3, "Quiz");
            quiz();
            assertThat(placesOf(3)).hasSize(3);
            showTheTable("quiz");

            open(4, "Final");
            race("final", List.of(first, third, second));
            assertThat(placesOf(4)).containsExactly(ada, cy.name(), bo.name());
            phone.sees("Your place is still a secret");
            certificates(reveal());
        }
    }

    private void layOutAndJoin() {
        Page form = organiser.open("/admin/tournaments");
        organiser.button("The classic evening").click();
        // Three browsers take turns at one test's hands.
        form.locator(".stage-card").nth(2).getByLabel("Seconds to move").fill("120");
        organiser.field("Teams").fill("Red\nBlue");
        organiser.field("Let people join with only a nickname").check();
        Chromium.pause(form);
        organiser.button("Create tournament").click();
        path = "/tournaments/" + form.locator("tournament-page").getAttribute("data-code");
        for (Chromium screen : List.of(organiser, projector)) {
            screen.page().setViewportSize(1920, 1080);
            screen.open(path + "/projector");
        }
        phone.open(path);
        phone.field("Nickname").fill(ada);
        phone.button("Join").click();
        phone.sees("You are in");
        phone.page().locator("tournament-page select").selectOption("Red");
        phone.sees("You are in, for team Red");
        for (Chromium laptop : players.subList(1, 3)) {
            laptop.open(path);
            laptop.field("Team").selectOption("Blue");
            laptop.button("Join").click();
            laptop.sees("You are in, for team Blue");
        }
        projector.sees("3 players joined");
        look("lobby");
    }

    private void open(int stage, String name) {
        String title = "%d: %s".formatted(stage, name);
        next("Open stage " + title);
        players.forEach(player -> player.sees("Stage " + title));
        projector.page().locator("contest-projector .invitation-code").waitFor();
        look("stage-" + stage);
    }

    /** Each types a word fewer than the one before, and then lets the clock run out. */
    private void race(String name, List<Chromium> fastestFirst) {
        next("Start the race");
        projector
                .page()
                .locator(".projector-countdown")
                .or(projector.page().locator(".lane"))
                .first()
                .waitFor();
        look(name + "-countdown");
        int words = 7;
        for (Chromium player : fastestFirst) {
            PageTypist typist = new PageTypist(player).racing();
            typist.type(Stream.of(typist.stored("").get("text").asText().split(" "))
                    .limit(words)
                    .collect(Collectors.joining(" ", "", " ")));
            words -= 3;
        }
        assertThat(projector.page().locator(".lane")).hasCount(3);
        look(name + "-race");
        awaitPodium(name);
    }

    private void bombRound() {
        new BombSeat(phone).defuseUpTo(3);
        new BombSeat(players.get(1)).defuseUpTo(5);
        new BombSeat(players.get(2)).defuseUpTo(1);
        next("Start the bomb round");
        assertThat(projector.page().locator(".city")).hasCount(3);
        look("bomb-cities");
        awaitPodium("bomb");
    }

    private void quiz() {
        next("Start the quiz");
        List<QuizPhone> phones = players.stream().map(QuizPhone::new).toList();
        for (int number = 1; number <= QUESTIONS; number++) {
            phones.get(0).field(number, "bet");
            lookAtFirst(number, "quiz-bet");
            for (QuizPhone each : phones) {
                each.bet(number, 50L * (phones.indexOf(each) + 1));
            }
            phones.get(0).at(number, "answer");
            lookAtFirst(number, "quiz-answer");
            for (QuizPhone each : phones) {
                each.guess(number);
            }
            assertThat(phones.get(0).verdict(number)).containsText("50 chips");
            lookAtFirst(number, "quiz-judged");
            next(number < QUESTIONS ? "Next question" : "Show the podium");
        }
        awaitPodium("quiz");
    }

    private void awaitPodium(String name) {
        organiser.button("Overall table").waitFor(new Locator.WaitForOptions().setTimeout(A_ROUND_MILLIS));
        look(name + "-podium");
    }

    /** The table holds the points that the stages' own standings give. */
    private void showTheTable(String name) {
        next("Overall table");
        assertThat(projector.page().locator(".board-points")).hasText(earnedHighestFirst());
        look(name + "-table");
    }

    /** Returns the names, the champion first. */
    private List<String> reveal() {
        next("Overall table");
        next("Reveal 3rd place");
        next("Reveal 2nd place");
        assertThat(projector.page().locator(".board-name").nth(1)).not().hasText("?");
        assertThat(projector.page().locator(".board-name").first()).hasText("?");
        look("reveal");
        next("Reveal the champion");
        // All guessed alike and Bo's bets were the middle ones, so he has 320 points, and Ada at least 340.
        assertThat(projector.page().locator(".honours .name-tag")).hasText(new String[] {ada, "Blue"});
        phone.link("Your certificate").waitFor();
        look("champion");
        return olga.get("/api" + path + "/standings").expect(200).get("players").findValuesAsText("name");
    }

    private void certificates(List<String> names) {
        organiser.link("Certificates").click();
        Locator all = organiser.page().locator(".certificate");
        assertThat(all.locator("h2")).hasText(names.toArray(String[]::new));
        assertThat(all)
                .containsText(Stream.of(earnedHighestFirst())
                        .map(points -> points + " points")
                        .toArray(String[]::new));
        phone.link("Your certificate").click();
        assertThat(phone.page().locator(".certificate")).containsText(ada + "1st place of 3");
        look("certificates");
    }

    private List<String> placesOf(int stage) {
        String contest = olga.get("/api" + path)
                .expect(200)
                .at("/stages/%d/contest".formatted(stage - 1))
                .asText();
        var names = new ArrayList<String>();
        for (JsonNode row :
                olga.get("/api/contests/" + contest + "/standings").expect(200).get("rows")) {
            names.add(row.get("name").asText());
            earned.merge(row.get("name").asText(), POINTS.get(row.get("rank").asInt() - 1), Integer::sum);
        }
        return names;
    }

    private String[] earnedHighestFirst() {
        return earned.values().stream()
                .sorted((a, b) -> b - a)
                .map(String::valueOf)
                .toArray(String[]::new);
    }

    private void next(String label) {
        organiser.button(label).waitFor();
        Chromium.pause(organiser.page());
        organiser.page().keyboard().press("Space");
    }

    private void lookAtFirst(int question, String scene) {
        if (question == 1) {
            look(scene);
        }
    }

    /** At each browser's own size, since a round does not wait for a tour of sizes and themes. */
    private void look(String scene) {
        scenes++;
        if (System.getProperty("screenshots") != null) {
            for (Page page : List.of(organiser.page(), phone.page())) {
                String file = "evening-%02d-%s-%d.png".formatted(scenes, scene, page.viewportSize().width);
                page.screenshot(new Page.ScreenshotOptions()
                        .setAnimations(ScreenshotAnimations.DISABLED)
                        .setPath(Path.of("target", "screenshots", file)));
            }
        }
    }
}
