package dev.typeathon.infra.contests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** A whole race, at an address that browsers do not trust as they do localhost. */
class LiveRaceIT {
    /** A race waits a second for each character, so one long word keeps a busy machine inside the deadline. */
    private static final String TEXT = "go on to " + "wombat".repeat(50);

    private static final String SKIP_A_WORD = "x ";
    private static final String NAME = "Spring <b>Cup</b>";

    private final Server server = Server.shared();
    private final String url = Chromium.untrusted(server);
    private final String ada = Api.unique("Ada");
    private final String bo = Api.unique("Bo");
    private final Api cy = server.newPlayer("Cy");

    @Test
    void anOrganiserAProjectorAndThreePlayersGoFromCreatingARaceToItsCsv() throws IOException, ReaderException {
        try (var organiser = new Chromium(url);
                var projector = new Chromium(url);
                var first = new Chromium(url);
                var second = new Chromium(url);
                var third = new Chromium(url)) {
            String code = create(organiser.logIn(server.newOrganiser("olga")));
            projector.page().setViewportSize(1920, 1080);
            Page wall = projector.open("/contests/" + code + "/projector");
            assertThat(wall.locator("h1")).hasText(NAME);
            assertThat(wall.evaluate("isSecureContext")).isEqualTo(false);
            assertThat(scan(wall.locator(".invitation img"))).isEqualTo(server.url() + "/contests/" + code);

            first.open("/contests");
            first.field("Code").fill(code.toLowerCase(Locale.ROOT));
            first.button("Go to the contest").click();
            joinAs(first, ada);
            second.open("/contests/" + code);
            second.field("Nickname").fill(ada);
            second.button("Join").click();
            second.sees("taken");
            second.screenshots("contest-door");
            joinAs(second, bo);
            third.logIn(cy).open("/contests/" + code);
            third.button("Join").click();
            projector.sees("3 players joined");
            third.screenshots("contest-lobby");
            projector.screenshots("projector-lobby");

            organiser.button("Start the race").click();
            race(first, second, third, projector);

            assertThat(wall.locator(".step-name")).hasText(new String[] {ada, bo, cy.name()});
            projector.isAccessible();
            projector.screenshots("projector-podium");
            projector.button("Replay the race").click();
            assertThat(wall.locator(".race-replay .lane")).hasCount(3);
            projector.screenshots("projector-replay");

            third.sees("You are number 3");
            third.screenshots("contest-result");
            assertThat(organiser.page().locator(".standings a.counted")).hasCount(3);
            organiser.isAccessible();
            organiser.screenshots("contest-organiser");
            List<String> csv = Files.readAllLines(organiser
                    .page()
                    .waitForDownload(organiser.link("Download CSV")::click)
                    .path());
            assertThat(csv).hasSize(4);
            assertThat(csv.subList(1, 4)).allSatisfy(this::equalsItsStoredGame);
            assertThat(csv.get(1)).startsWith("1," + ada + ",");
        }
    }

    private static String create(Chromium organiser) {
        Page page = organiser.open("/admin/contests");
        organiser.field("Name").fill(NAME);
        page.locator("vaadin-select:has(label:text-is('Mode'))").click();
        page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Custom"))
                .click();
        organiser.field("Text").fill(TEXT);
        organiser.field("Let people join with only a nickname").check();
        organiser.screenshots("contest-form");
        organiser.button("Create contest").click();
        return page.locator("contest-page").getAttribute("data-code");
    }

    private static void joinAs(Chromium player, String nickname) {
        player.field("Nickname").fill(nickname);
        player.button("Join").click();
        player.sees("You are in.");
    }

    private void race(Chromium first, Chromium second, Chromium third, Chromium projector) {
        var winner = new PageTypist(first).racing();
        var reloader = new PageTypist(second).racing();
        var last = new PageTypist(third).racing();

        winner.type("go on to ");
        assertThat(laneOf(ada, projector)).hasAttribute("style", Pattern.compile("--place: 0; --share: 0.029"));

        reloader.type("go ");
        assertThat(laneOf(bo, projector)).hasAttribute("style", Pattern.compile("--place: 1; --share: 0.010"));
        second.page().reload();
        reloader.racing().type("on ");
        last.type("go ");

        // Each has typed less than the one before, and finishes later.
        winner.type(SKIP_A_WORD).scored();
        reloader.type(SKIP_A_WORD.repeat(2)).scored();
        last.type(SKIP_A_WORD.repeat(3)).scored();
    }

    private static Locator laneOf(String player, Chromium projector) {
        return projector.page().locator(".lane", new Page.LocatorOptions().setHasText(player));
    }

    private void equalsItsStoredGame(String line) {
        String[] cells = line.split(",", -1);
        String replay = cells[8];
        JsonNode game = server.api()
                .get("/api" + replay.substring(server.url().length()))
                .expect(200);
        assertThat(line).contains(",%s,".formatted(game.get("player").asText()));
        assertThat(Double.parseDouble(cells[3]))
                .isEqualTo(game.at("/result/wpm").asDouble());
    }

    private static String scan(Locator picture) throws IOException, ReaderException {
        picture.evaluate("image => image.decode()");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.screenshot()));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        var source = new RGBLuminanceSource(image.getWidth(), image.getHeight(), pixels);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(source)), Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }
}
