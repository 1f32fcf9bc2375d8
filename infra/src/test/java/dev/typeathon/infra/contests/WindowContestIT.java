package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class WindowContestIT {
    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");

    @Test
    void anOrganiserOpensAWindowPlaysInItAndThePodiumWaitsForAReview() {
        try (var browser = new Chromium(server)) {
            Page page = browser.logIn(olga).open("/admin/contests");
            page.onDialog(Dialog::accept);
            browser.field("Name").fill("Week of typing");
            page.locator("vaadin-select:has(label:text-is('Mode'))").click();
            page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Words"))
                    .click();
            browser.field("Window of time").check();
            browser.button("Create contest").click();
            browser.sees("Choose the day and the time");
            Locator closes = page.locator("vaadin-date-time-picker").last().locator("input");
            enter(closes.first(), LocalDate.now(ZoneOffset.UTC).plusDays(7).toString());
            enter(closes.last(), "11:00");
            browser.screenshots("contest-window-form");
            browser.button("Create contest").click();
            browser.sees("Open until");
            String code = page.locator("contest-page").getAttribute("data-code");

            browser.button("Join").click();
            browser.button("Begin attempt 1").click();
            browser.button("Give up this attempt").click();
            browser.sees("You have no attempt left.");
            browser.button("Grant %s another attempt".formatted(olga.name())).click();
            browser.button("Begin attempt 2").waitFor();

            String flagged = typeLikeAMachine("/api/contests/" + code);
            browser.sees("awaits review");
            browser.pressInMenu("Close the contest");
            browser.link("Podium and replay").click();
            browser.sees("The podium waits for 1 review");
            assertThat(page.locator(".podium")).hasCount(0);

            olga.post("/api/games/" + flagged + "/review", Map.of("decision", "accept", "reason", "I watched."))
                    .expect(200);
            assertThat(page.locator(".podium .step-name")).containsText("robot");
        }
    }

    private static void enter(Locator field, String text) {
        field.fill(text);
        field.press("Enter");
    }

    private String typeLikeAMachine(String contest) {
        Api robot = server.newPlayer("robot");
        robot.post(contest + "/join", Map.of()).expect(204);
        String game = robot.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        String text = robot.get("/api/games/" + game).json().get("text").asText();
        List<Key> keys = IntStream.range(0, text.length())
                .mapToObj(at -> new Key(at * 10L, text.substring(at, at + 1)))
                .toList();
        assertThat(new ApiTypist(robot).send(game, 0, keys).path("review").asText())
                .isEqualTo("pending");
        return game;
    }
}
