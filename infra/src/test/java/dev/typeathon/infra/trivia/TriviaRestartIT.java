package dev.typeathon.infra.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TriviaRestartIT {
    @Test
    void aGuestsGameOutlivesItsPackAndItsServer() {
        try (var server = Server.fresh();
                var browser = new Chromium(server)) {
            var me = new Contestant(browser);
            String pack = Packs.publish(server, Packs.TYPED);
            browser.open("/trivia");
            me.fillIn(pack, "One player", "No timer");
            browser.endSession();
            browser.button("Start the show").click();
            me.bet("400");
            browser.field("Your answer").fill("Lima");

            Packs.retire(server, pack);
            server.kill();
            browser.button("Answer").click();
            browser.sees("The server cannot be reached. Trying again");
            server.start();

            me.has("1,400");
            me.next();
            me.bet("1400");
            me.answer("Quito");
            browser.sees("Out of money");
            assertThat(server.run("verify").succeeded()).contains("1 game");

            browser.link("Play again").click();
            browser.button("Start the show").waitFor();
        }
    }
}
