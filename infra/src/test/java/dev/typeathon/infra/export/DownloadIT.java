package dev.typeathon.infra.export;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Download;
import dev.typeathon.infra.cli.ServerClient;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DownloadIT {
    private final Server server = Server.shared();

    @Test
    void anOrganiserDownloadsWhatTheCommandPrints() {
        Api ada = server.newPlayer("Zoë");
        ApiTypist.Played game = new ApiTypist(ada).play(Map.of("mode", "custom", "text", "a - \"b\""), text -> text);

        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            browser.open("/admin/data");
            browser.field("Since").fill("last week");
            browser.sees("is not a date");
            browser.field("Since").fill("2020-01-01T00:00+01:00");
            browser.field("Player").fill(ada.name());
            assertThat(browser.link("Keys (CSV)")).hasAttribute("href", Pattern.compile("player=Zo%C3%AB"));
            browser.isAccessible();
            browser.screenshots("admin-data");
            Download keys = browser.page()
                    .waitForDownload(() -> browser.link("Keys (CSV)").click());

            assertThat(keys.suggestedFilename()).isEqualTo("typeathon-keys.csv");
            assertThat(Scratch.read(keys.path()))
                    .hasLineCount(1 + game.text().length())
                    .contains(game.id() + ",typing," + ada.name() + ",custom,2,", ",'-,'-,right,1")
                    .isEqualTo(server.operator()
                            .get("/api/export/keys.csv?player=" + ServerClient.escape(ada.name()))
                            .text());
            assertThat(server.run("export", "--format", "csv", "--table", "keys")
                            .succeeded())
                    .contains(Scratch.read(keys.path()).lines().skip(1).toList());
        }
    }

    @Test
    void thePageTheRoutesAndTheCommandGiveAPseudonymousExport() {
        Api ada = server.newPlayer("ada");
        var typist = new ApiTypist(ada);
        ApiTypist.Played open = typist.play();
        ApiTypist.Played custom = typist.play(Map.of("mode", "custom", "text", "dearest quokka"), text -> text);
        ApiTypist.Played hidden = typist.play(Map.of("mode", "words", "words", 10, "private", true), text -> text);

        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            browser.open("/admin/data");
            Download keys = browser.page()
                    .waitForDownload(
                            () -> browser.link("Keys (CSV), pseudonymous").click());

            assertThat(keys.suggestedFilename()).isEqualTo("typeathon-pseudonymous-keys.csv");
            assertThat(Scratch.read(keys.path()))
                    .contains(open.id())
                    .doesNotContain(ada.name(), custom.id(), hidden.id());
        }
        String events = server.operator()
                .get("/api/export/events.jsonl?pseudonymous=true&player=" + ada.name())
                .text();
        assertThat(events)
                .contains(open.text(), custom.id(), hidden.id())
                .doesNotContain(ada.name(), custom.text(), hidden.text());
        assertThat(server.run("export", "--pseudonymous", "--player", ada.name())
                        .succeeded())
                .isEqualTo(events);
    }

    @Test
    void onlyOrganisersMayTakeTheLogAndABadFilterIsExplained() {
        Api ada = server.newPlayer("ada");
        for (String file : List.of("events.jsonl", "games.csv", "keys.csv", "answers.csv")) {
            server.api().get("/api/export/" + file).problem(401);
            ada.get("/api/export/" + file).problem(403);
            assertThat(server.operator()
                            .get("/api/export/" + file + "?since=soon")
                            .problem(422))
                    .contains("soon");
            assertThat(server.operator()
                            .get("/api/export/" + file + "?player=nobody")
                            .problem(404))
                    .contains("nobody");
        }
        ada.post("/api/stream/republish", Map.of()).problem(403);
        assertThat(server.operator().post("/api/stream/republish", Map.of()).problem(409))
                .contains("--kafka-port 0");
    }

    @Test
    void aDownloadThatFailsHalfWayDoesNotLookWhole() {
        try (Server own = Server.fresh();
                Store store = Store.existing(new StoreLocation(own.data(), null))) {
            Logs.appendKeys(store, "t-long", 6_000);
            store.write(sql -> sql.sql("UPDATE events SET payload = '{' WHERE position = 5900")
                    .update());

            assertThatThrownBy(() -> own.operator().get("/api/export/events.jsonl"))
                    .isInstanceOf(UncheckedIOException.class);
        }
    }
}
