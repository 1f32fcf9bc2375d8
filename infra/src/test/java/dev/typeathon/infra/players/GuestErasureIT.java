package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Commands;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A guest plays, and comes back to the same browser after more days than the server keeps guests' games. */
@Tag("slow")
class GuestErasureIT {
    @Test
    void theGamesAreGoneAndTheBrowserPlaysOnAsANewGuest() {
        try (Server server = Server.fresh("--guest-days", "7");
                var browser = new Chromium(server)) {
            PageTypist typist = PageTypist.at(browser).paste("the cat");
            String game = typist.gameId();
            typist.type("the cat").scored();
            browser.page().navigate("about:blank");
            server.stop();
            endTheOpenGamesAndAge(server);

            server.start();

            Api.eventually().until(() -> server.api().get("/api/games/" + game).status() == 404);
            assertThat(server.operator().get("/api/export/events.jsonl").text()).contains("player.erased");
            PageTypist.at(browser).paste("a dog").type("a dog").scored();
        }
    }

    /** The sweeper would have ended the texts that the page fetched ahead. */
    private static void endTheOpenGamesAndAge(Server server) {
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            Commands commands = AggregateCatalogue.commands(
                    store.events(), false, List.of(Clock.systemUTC(), (Uptime) () -> Instant.EPOCH));
            store.sql()
                    .sql("SELECT id FROM streams WHERE open")
                    .query(String.class)
                    .list()
                    .forEach(game -> commands.send(new AbandonGame(game, null)));
            store.write(sql -> sql.sql("UPDATE events SET time = time - ?")
                    .param(Duration.ofDays(8).toMillis())
                    .update());
        }
    }
}
