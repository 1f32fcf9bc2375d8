package dev.typeathon.infra.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class AdminPagesIT {
    private static final String QUESTIONS = "question,answer\nWhat is two and two?,four\n";

    private final Server server = Server.shared();
    private final Api olga = server.newOrganiser("olga");

    @Test
    void adminOpensOnTasksThatLeadToTheirForms() {
        typeLikeAMachine(server.newPlayer("robot"));
        try (var browser = new Chromium(server).logIn(olga)) {
            Page page = browser.open("/admin");
            assertThat(page.locator("main")).not().containsText("mean commit");
            assertThat(page.locator(".admin-warning")).hasCount(0);
            browser.isAccessible();
            browser.screenshots("admin-start");

            String waiting = page.locator(".admin-task.waiting a").innerText();
            assertThat(waiting).matches("Games to review: [1-9]\\d*");
            Map.of(
                            "Hold a contest",
                            "New contest",
                            "Add a class",
                            "Upload a roster",
                            "Add questions",
                            "Add a pack",
                            waiting,
                            waiting.replace("Games to", "Awaiting"),
                            "See the server’s figures",
                            "This server")
                    .forEach((task, heading) -> {
                        browser.link(task).click();
                        assertThat(page.locator("main h2").first()).hasText(heading);
                        browser.link("Start").click();
                    });
        }
    }

    @Test
    void everyTabFitsAPhoneWhateverThingsAreCalled() {
        String pack = longWord(60);
        Api player = server.api().register(longWord(32));
        typeLikeAMachine(player);
        olga.post("/api/contests", Map.of("name", longWord(60), "mode", "words", "words", 10))
                .expect(201);
        try (var phone = Chromium.phone(server).logIn(olga)) {
            Page page = phone.open("/admin/packs");
            phone.upload(pack + ".csv", QUESTIONS);
            phone.button("Publish").waitFor();
            page.reload();
            phone.sees("The preview of " + pack);
            // The notice must not lie over the way to log out.
            phone.link("Account").click(new Locator.ClickOptions().setTrial(true));
            phone.upload(pack + ".csv", QUESTIONS);
            phone.button("Publish").waitFor();
            fits(phone, "preview");
            phone.button("Publish").click();
            phone.sees("Published " + pack);
            isOnScreen(phone.button("Retire " + pack));

            List<String> tabs = page.locator(".tabs a").allInnerTexts();
            assertThat(tabs)
                    .contains("Contests", "Players", "Roster", "Packs", "Fair play", "Data", "Read models", "Status");
            for (String tab : tabs) {
                Locator link = page.locator(".tabs").getByText(tab);
                isOnScreen(link);
                link.click();
                assertThat(link).hasAttribute("aria-current", "page");
                fits(phone, tab);
                assertThat(page.locator(".page-notice")).hasCount(0);
            }

            phone.open("/admin/players?search=" + player.name());
            isOnScreen(phone.button("Manage " + player.name()));
            phone.button("Manage " + player.name()).click();
            phone.button("Reset password").click();
            phone.sees("It is shown only now");
            fits(phone, "player");
            phone.isAccessible();

            phone.open("/admin/contests");
            assertThat(page.locator(".contest-list .muted").first())
                    .containsText(Pattern.compile("\\d\\d:\\d\\d [A-Z]{2}"));

            phone.open("/admin/packs");
            phone.button("Retire " + pack).click();
            phone.button("Retire it").waitFor();
            fits(phone, "retire");
            phone.button("Retire it").click();
            phone.sees("Retired " + pack);
        }
    }

    @Test
    void theSearchThePageAndTheOpenPlayerOutlastAReloadAndTheSession() {
        String stem = Api.unique("pupil");
        String roster = IntStream.range(10, 37)
                .mapToObj(n -> stem + "-" + n)
                .collect(Collectors.joining("\n", "login\n", "\n"));
        olga.send("POST", "/api/rosters", "text/csv", roster.getBytes(StandardCharsets.UTF_8))
                .expect(201);
        try (var browser = new Chromium(server).logIn(olga)) {
            Page page = browser.open("/admin/players");
            browser.field("Search by name or full name").fill(stem);
            assertThat(page).hasURL(Pattern.compile("search=" + stem));
            browser.button("Next").click();
            browser.button("Manage " + stem + "-36").click();
            assertThat(page).hasURL(Pattern.compile("player="));

            page.reload();
            assertThat(browser.field("Search by name or full name")).hasValue(stem);
            assertThat(page.locator("tbody tr")).hasCount(2);
            assertThat(page.locator("main h2").first()).hasText(stem + "-36");

            browser.endSession();
            browser.button("Suspend").click();
            browser.sees(stem + "-36 is suspended.");
        }
    }

    @Test
    void slipsAndPreviewsDoNotVanishInSilence() {
        try (var browser = new Chromium(server).logIn(olga)) {
            Page page = browser.open("/admin/packs");
            browser.upload("sums.csv", QUESTIONS);
            browser.button("Publish").waitFor();
            page.reload();
            browser.sees("The preview of sums.csv is gone");

            browser.upload("times.csv", QUESTIONS);
            browser.field("Name of the pack").fill("Tables");
            browser.endSession();
            browser.button("Publish").click();
            browser.sees("What you put in “Name of the pack” could not be kept. The preview of times.csv is gone");

            browser.open("/admin/roster");
            browser.upload("class.csv", "login,name\n" + Api.unique("ada") + ",Ada Byron\n");
            browser.button("Make 1 account").click();
            String password = page.locator(".slip-password").innerText();
            browser.screenshots("admin-slips");

            var asked = new ArrayList<String>();
            page.onceDialog(dialog -> {
                asked.add(dialog.type());
                dialog.dismiss();
            });
            page.evaluate("() => setTimeout(() => location.reload())");
            page.waitForCondition(() -> !asked.isEmpty());
            assertThat(asked).containsExactly("beforeunload");

            browser.endSession();
            page.evaluate(
                    "() => { window.print = () => { window.printed = document.querySelector('.slips').innerText } }");
            browser.button("Print").click();
            assertThat((String) page.evaluate("window.printed")).contains(password);

            page.reload();
            browser.sees("The sheet of passwords is gone");
            assertThat((String) page.evaluate("JSON.stringify([sessionStorage, localStorage])"))
                    .doesNotContain(password);
        }
    }

    @Test
    void anEnrolmentThatIsKeptOverAnEndedSessionSaysThatItIsStuck() {
        String logins =
                IntStream.range(0, 500).mapToObj(row -> Api.unique("s" + row)).collect(Collectors.joining("\n"));
        try (var browser = new Chromium(server).logIn(olga)) {
            browser.open("/admin/roster").onDialog(Dialog::dismiss);
            browser.upload("year.csv", "login\n" + logins);
            browser.button("Make 500 accounts").click();
            browser.sees("Keep this page open");

            browser.endSession();

            browser.sees("This page cannot ask the server for anything until it is loaded again.");
        }
    }

    @Test
    void unprintedSlipsGoUnaskedWhenAnotherTabLogsOut() {
        try (var browser = new Chromium(server).logIn(olga)) {
            Page page = browser.open("/admin/roster");
            browser.upload("class.csv", "login\n" + Api.unique("ada") + "\n");
            browser.button("Make 1 account").click();
            String password = page.locator(".slip-password").innerText();
            page.onDialog(Dialog::dismiss);

            Page other = page.context().newPage();
            other.navigate("/account");
            other.locator("[data-log-out]").click();
            browser.sees("Welcome back");
            assertThat(page.locator("body")).not().containsText(password);
        }
    }

    @Test
    void aDoubleClickOnGrantGrantsOneAttempt() {
        String code = olga.post("/api/contests", Map.of("name", "Cup", "mode", "words", "words", 10))
                .expect(201)
                .get("code")
                .asText();
        Api ada = server.newPlayer("ada");
        Api bob = server.newPlayer("bob");
        List.of(ada, bob)
                .forEach(player ->
                        player.post("/api/contests/" + code + "/join", Map.of()).expect(204));
        try (var browser = new Chromium(server).logIn(olga)) {
            Page page = browser.open("/contests/" + code);
            grant(browser, ada).dblclick(new Locator.DblclickOptions().setDelay(40));
            // A later grant, once it shows, proves that the server has had all of the earlier ones.
            Chromium.pause(page);
            grant(browser, bob).click();
            assertThat(grant(browser, bob).locator("..")).containsText("2 left");
            assertThat(grant(browser, ada).locator("..")).containsText("2 left");
        }
    }

    private static Locator grant(Chromium browser, Api player) {
        return browser.button("Grant %s another attempt".formatted(player.name()));
    }

    private static String longWord(int length) {
        return (Api.unique("W") + "W".repeat(length)).substring(0, length);
    }

    private static void fits(Chromium phone, String name) {
        Page page = phone.page();
        assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as(name)
                .isLessThanOrEqualTo(390);
        if (System.getProperty("screenshots") != null) {
            page.setViewportSize(1366, 768);
            phone.screenshots("admin-long-" + name.replace(' ', '-'));
            page.setViewportSize(390, 844);
        }
    }

    private static void isOnScreen(Locator control) {
        BoundingBox box = control.boundingBox();
        assertThat(box.x + box.width).as(control.innerText()).isBetween(box.width, 390.0);
    }

    private static void typeLikeAMachine(Api robot) {
        var game = robot.post("/api/typing-games", Map.of("mode", "words", "words", 25))
                .expect(201);
        String text = game.get("text").asText();
        List<Key> keys = IntStream.range(0, text.length())
                .mapToObj(at -> new Key(at * 10L, text.substring(at, at + 1)))
                .toList();
        assertThat(new ApiTypist(robot)
                        .send(game.get("id").asText(), 0, keys)
                        .path("review")
                        .asText())
                .isEqualTo("pending");
    }
}
