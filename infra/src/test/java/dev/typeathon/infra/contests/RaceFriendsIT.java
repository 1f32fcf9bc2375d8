package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import org.junit.jupiter.api.Test;

/** A player, and a friend who has only a phone and the link. */
class RaceFriendsIT {
    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("Ada");

    @Test
    void aHostAndAGuestRaceWithGhostsAndThenHaveARematch() {
        new ApiTypist(ada).play();
        try (var host = new Chromium(server);
                var guest = Chromium.phone(server)) {
            PageTypist.at(host.logIn(ada)).choose("Words", "10");
            host.screenshots("friends-button");
            host.button("Race friends").click();
            host.button("Copy link").click();
            host.sees("Copied");

            guest.open(host.field("Link to this race").inputValue());
            guest.screenshots("friends-door");
            guest.field("Nickname").fill("Sam");
            guest.button("Join").click();
            guest.sees("You are in.");
            host.button("Fill empty lanes with ghosts").click();
            guest.sees("Ghost of " + ada.name());
            host.sees("Sam (guest)");
            host.isAccessible();
            guest.fitsAcross();
            host.screenshots("friends-lobby-host");
            guest.screenshots("friends-lobby-guest");

            race(guest, host, host);
            guest.sees("You are number 1");
            host.sees("You are number 2");
            host.screenshots("friends-result-host");
            guest.screenshots("friends-result-guest");

            host.button("Rematch").click();
            guest.sees("1. Sam (guest)");
            race(host, guest, host);
            host.sees("You are number 1");

            host.page().onceDialog(dialog -> dialog.accept("Friday <b>race</b>"));
            host.pressInMenu("Rename");
            assertThat(guest.page().locator("h1")).hasText("Friday <b>race</b>");
            host.page().onceDialog(Dialog::accept);
            host.pressInMenu("Cancel the contest");
            guest.sees("This contest was cancelled");
            guest.screenshots("friends-cancelled");
            guest.open("/contests");
            assertThat(guest.page().locator(".contest-list")).containsText("Friday <b>race</b>");
            guest.screenshots("friends-list");
        }
    }

    /** The winner types a word, and both skip the rest. */
    private static void race(Chromium winner, Chromium loser, Chromium host) {
        Chromium.pause(host.page());
        host.button("Start the race").click();
        PageTypist first = new PageTypist(winner).racing();
        PageTypist second = new PageTypist(loser).racing();
        first.type(first.stored("").get("text").asText().split(" ")[0] + " ");
        assertThat(winner.page().locator(".rivals .own .lane-place")).hasText("1");
        assertThat(winner.page().locator(".rivals .ghost-lane").first()).isVisible();
        assertThat(winner.page().locator(".rivals")).containsText("of 2");
        winner.screenshots("friends-racing-" + winner.page().viewportSize().width);
        first.type("1 ".repeat(9)).scored();
        second.type("1 ".repeat(10)).scored();
    }
}
