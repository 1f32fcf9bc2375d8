package dev.typeathon.infra.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.typeathon.events.Sha256;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PackEditorIT {
    private static final String CAPITALS =
            "question,answer\nThe capital of Peru?,Lina\nThe capital of Chile?,Santiago\n";
    private static final String PERU = "The capital of Peru?";

    private final Server server = Server.shared();
    private final Api teacher = server.newOrganiser("teacher");

    @AutoClose
    private final Chromium browser = new Chromium(server).logIn(teacher);

    private final Page page = browser.page();

    @Test
    void oneAnswerIsCorrectedInAPackOf5000AndPlayed() {
        String name = publish(
                Api.unique("Sums"),
                IntStream.rangeClosed(1, 5_000)
                        .mapToObj(n -> n == 3_210
                                ? "The capital of Perú?,Lina\n"
                                : "What is %d and 1?,%d\n".formatted(n, n + 1))
                        .collect(Collectors.joining("", "question,answer\n", "")));
        browser.open("/admin/packs");
        browser.link(name).click();
        browser.button("Next").click();
        browser.sees("26–50 of 5000");
        page.waitForURL("**page=2");
        page.reload();
        browser.sees("What is 26 and 1?");
        assertThat(page.locator(".pack-items > li").count()).isEqualTo(25);
        browser.screenshots("editor-large");

        String before = stored("SELECT max(position) FROM events");
        browser.field("Search").fill("PERU");
        browser.button("Edit The capital of Perú?").click();
        browser.field("Right answers").fill("Lima");
        browser.button("Save").dblclick();
        browser.sees("Saved. This is edition 2.");
        assertThat(Integer.parseInt(
                        stored("SELECT sum(length(payload)) FROM events WHERE type LIKE 'content.%' AND position > "
                                + before)))
                .isBetween(100, 1_000);
        assertThat(items(name).get("size").asInt()).isEqualTo(5_000);

        Api ada = server.newPlayer("Ada");
        String game = gameThatIsAsking(ada, name, "The capital of Perú?");
        try (var player = new Chromium(server).logIn(ada)) {
            Page show = player.open("/trivia?game=" + game);
            player.sees("The capital of Perú?");
            show.locator(".trivia-desk input").fill("100");
            player.button("Lock the bet").click();
            show.locator("[data-phase=answer] .trivia-desk input").fill("Lima");
            show.keyboard().press("Enter");
            player.sees("You won 100 chips.");
        }
    }

    @Test
    void theSecondOfTwoEditorsIsToldAndLosesNothingEvenWithTheirSession() {
        String name = publish(Api.unique("C# & C++? Глава"), CAPITALS);
        browser.open("/admin/packs");
        browser.link(name).click();
        browser.button("Edit " + PERU).click();
        browser.field("Right answers").fill("Lima");
        page.waitForURL("**edition=1*");

        try (var other = new Chromium(server).logIn(server.newOrganiser("other"))) {
            other.page().navigate(page.url());
            other.field("Right answers").fill("Cusco");
            other.button("Save").click();
            other.sees("This is edition 2.");
        }
        page.onDialog(Dialog::dismiss);
        browser.endSession();
        browser.button("Save").click();
        browser.sees("Someone else has changed this meanwhile.");
        assertThat(page.locator(".pack-caution").innerText()).contains("Their version", "Cusco");
        assertThat(browser.field("Right answers").inputValue()).isEqualTo("Lima");
        browser.screenshots("editor-conflict");
        browser.isAccessible();

        edit(name, 2, Map.of("id", 2, "question", "The capital of Cuba?", "answers", List.of("Havana")));
        press("Save");
        browser.sees("This is edition 4. Someone else has edited this pack meanwhile");
        assertThat(items(name).findValues("answers"))
                .extracting(answers -> answers.get(0).asText())
                .containsExactly("Lima", "Havana");

        press("Edit " + PERU);
        browser.field("Question").fill("Peru’s capital?");
        teacher.send("DELETE", route(name), "application/json", new byte[0]).expect(204);
        browser.button("Save").click();
        browser.sees("There is no pack of questions named " + name);
        assertThat(browser.field("Question").inputValue()).isEqualTo("Peru’s capital?");
    }

    @Test
    void anEmptyPackIsOfferedOnceItHasAQuestionWhichCanHavePictures() {
        String name = Api.unique("Shapes");
        String circle = PackFiles.newPicture();
        String choice = PackFiles.newPicture();
        browser.open("/admin/packs");
        browser.field("Name of an empty pack").fill(name);
        browser.screenshots("editor-packs");
        browser.button("Begin it").click();
        browser.sees("Players are not offered this pack until it has a question.");
        browser.screenshots("editor-empty");
        assertThat(browser.field("Search").isVisible()).isFalse();
        assertThat(server.api().get("/api/packs").text()).doesNotContain(name);
        assertThat(teacher.post("/api/trivia-games", Map.of("pack", name)).problem(409))
                .contains("not finished");

        press("Add a question");
        browser.field("Question").fill("Which is <b>round</b>?");
        browser.button("Save").click();
        browser.sees("has no right answer");
        attach(0, "notes.txt", "Not a picture");
        browser.sees("is not a picture");
        attach(0, "circle.svg", circle);
        browser.button("Remove the picture or sound").waitFor();
        attach(1, "choice.svg", choice);
        browser.button("Remove right picture 1").waitFor();
        browser.field("Wrong choices").fill("A square\nA line");
        browser.screenshots("editor-dialog");
        browser.isAccessible();
        server.api().get(address(circle)).expect(404);
        browser.button("Try it").click();
        page.locator(".trivia-choices button:has(img)").click();
        browser.sees("Right!");
        press("Close");
        press("Save and add another");
        browser.sees("This is edition 2.");
        assertThat(server.api().get(address(circle)).text()).isEqualTo(circle);
        assertThat(teacher.post("/api/trivia-games", Map.of("pack", name))
                        .expect(201)
                        .at("/question/media")
                        .asText())
                .isEqualTo(address(circle));
        assertThat(browser.field("Question").inputValue()).isEmpty();
        page.keyboard().press("Escape");

        press("Edit Which is <b>round</b>?");
        press("Remove the picture or sound");
        press("Save");
        browser.sees("This is edition 3.");
        JsonNode saved = items(name).at("/items/0");
        assertThat(saved.has("media")).isFalse();
        assertThat(saved.at("/answers/0").asText()).isEqualTo(address(choice));
    }

    @Test
    void aBuiltInPackIsReadAndItsCopyIsEditedAndReplaced() {
        String name = Api.unique("Tunes");
        browser.open("/admin/packs/questions?name=music");
        browser.sees("It comes with the program");
        assertThat(page.locator(".pack-item-buttons button").allTextContents())
                .isNotEmpty()
                .allMatch(label -> label.startsWith("Try"));
        browser.button("Make a copy").click();
        browser.field("Name of the copy").fill(name);
        browser.field("Only contests may use it").check();
        browser.button("Copy it").click();
        browser.sees("Edition 1");
        assertThat(items(name).get("items")).isEqualTo(items("music").get("items"));
        browser.screenshots("editor-copy");
        browser.isAccessible();

        page.locator(".pack-item-buttons .danger").first().click();
        press("Delete it");
        browser.sees("Deleted. This is edition 2.");
        page.locator(".pack-items > li:first-child button:focus").waitFor();

        press("Replace from a file");
        browser.upload("capitals.csv", CAPITALS);
        browser.sees("The pack keeps 0 questions, loses 43 questions and gains 2 questions.");
        browser.screenshots("editor-replace");
        edit(name, 2, Map.of("question", "Who hums?", "answers", List.of("Bees")));
        browser.button("Replace the pack").click();
        browser.sees("the file would undo that");
        press("Replace the pack");
        browser.sees("Replaced %s, which has 2 questions. This is edition 4.".formatted(name));
        browser.button("Edit " + PERU).waitFor();
        page.locator(".pack-actions button:focus").waitFor();
        press("Replace from a file");
        browser.upload("capitals.csv", CAPITALS.replace("Lina", "") + "The capital of Cuba?,Havana\nAnd Mali?,Bamako");
        browser.sees("Replacing now leaves out 1 item with errors.");
        browser.sees("The pack keeps 1 question, loses 1 question and gains 2 questions.");

        teacher.post("/api/trivia-games", Map.of("pack", name)).expect(403);
        teacher.send("DELETE", route(name) + "/contests-only", "application/json", new byte[0])
                .expect(204);
        assertThat(teacher.get("/api/trivia-games/poster?pack=" + name).expect(200))
                .isEqualTo(teacher.get("/api/trivia-games/poster?pack=music").expect(200));
    }

    @Test
    void codesAreAddedManyAtATimeAndAQuoteIsCorrected() {
        String name = Api.unique("Mine");
        teacher.post("/api/packs/codes", Map.of("name", name)).expect(201);
        browser.open("/admin/packs/codes?name=" + name);
        browser.button("Add codes").click();
        browser.field("Codes").fill("one, four\nseven eleven fifteen thirteen seventeen");
        browser.button("Save").click();
        browser.sees("until it has a code of 10 letters");
        page.locator("[aria-label='Edit seventeen']:focus").waitFor();
        browser.screenshots("editor-codes");
        press("Add codes");
        browser.field("Codes").fill("four five seven");
        press("Save");
        browser.sees("The pack had 2 of them already. This is edition 3.");
        press("Edit one");
        browser.field("Code").fill("everything");
        page.keyboard().press("Enter");
        browser.sees("until it has a code of 3 letters");

        teacher.post("/api/packs/quotes", Map.of("name", name, "copyOf", "classics"))
                .expect(201);
        browser.open("/admin/packs/quotes?name=" + name + "&open=1");
        browser.field("Source").fill("My grandmother");
        page.keyboard().press("Escape");
        browser.sees("Your changes are not saved yet.");
        var asked = new ArrayList<String>();
        page.onDialog(question -> {
            asked.add(question.type());
            question.dismiss();
        });
        page.evaluate("setTimeout(() => location.reload())");
        page.waitForCondition(() -> asked.contains("beforeunload"));
        browser.field("Source").press("Enter");
        browser.sees("This is edition 2.");
        assertThat(page.locator(".pack-item").first().innerText()).contains("My grandmother");
        browser.screenshots("editor-quotes");

        press("Add a quote");
        browser.field("Quote").fill("Mind the gap.");
        page.waitForURL("**open=new*");
        press("Save");
        page.waitForURL(url -> url.contains("page=8") && !url.contains("open="));
    }

    @Test
    void anAddressThatIsOutOfDateOrMistypedSaysSo() {
        browser.open("/admin/packs/question");
        browser.sees("A pack's kind is questions, words, quotes or codes.");

        String name = Api.unique("Mine");
        teacher.post("/api/packs/words", Map.of("name", name, "copyOf", "english-200"))
                .expect(201);
        teacher.post("/api/packs/words/" + name + "/edits", Map.of("edition", 1, "delete", List.of(1)))
                .expect(200);
        browser.open("/admin/packs/words?name=" + name + "&open=1");
        browser.sees("This word is no longer in the pack.");
        assertThat(browser.field("Word").count()).isEqualTo(1);
    }

    /** Deals games until one holds the question, which one in 125 does, and plays that one up to it. */
    private String gameThatIsAsking(Api player, String pack, String question) {
        for (int dealt = 0; dealt < 3_000; dealt++) {
            JsonNode table = Api.eventually()
                    .until(
                            () -> player.post("/api/trivia-games", Map.of("pack", pack, "questions", 40)),
                            reply -> reply.status() != 429)
                    .expect(201);
            String game = table.get("id").asText();
            if (stored("SELECT payload FROM events WHERE sequence = 0 AND stream = '" + game + "'")
                    .contains(question)) {
                while (!table.at("/question/text").asText().equals(question)) {
                    int turn = table.get("turn").asInt();
                    move(player, game, Map.of("turn", turn, "move", "bet", "amount", 1));
                    move(player, game, Map.of("turn", turn + 1, "move", "answer", "text", "No idea"));
                    table = move(player, game, Map.of("turn", turn + 2, "move", "next"));
                }
                return game;
            }
        }
        throw new AssertionError("No game was dealt " + question);
    }

    private static JsonNode move(Api player, String game, Map<String, Object> move) {
        return player.post("/api/trivia-games/" + game + "/moves", move).expect(200);
    }

    /** No route tells a game's deck, or the size of an event. */
    private String stored(String query) {
        try (Connection store = DriverManager.getConnection(
                        "jdbc:sqlite:" + server.data().resolve("events.db"));
                PreparedStatement statement = store.prepareStatement(query);
                ResultSet rows = statement.executeQuery()) {
            rows.next();
            return rows.getString(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void press(String button) {
        Chromium.pause(page);
        browser.button(button).click();
    }

    private void attach(int picker, String name, String text) {
        page.locator(".pack-attached input[type=file]")
                .nth(picker)
                .setInputFiles(new FilePayload(name, "image/svg+xml", PackFiles.utf8(text)));
    }

    private String publish(String name, String csv) {
        teacher.send("POST", "/api/packs?kind=questions&name=" + escaped(name), "text/csv", PackFiles.utf8(csv))
                .expect(201);
        return name;
    }

    private void edit(String name, int edition, Map<String, Object> item) {
        teacher.post(route(name) + "/edits", Map.of("edition", edition, "items", List.of(item)))
                .expect(200);
    }

    private JsonNode items(String name) {
        return teacher.get(route(name) + "/items").expect(200);
    }

    private static String route(String name) {
        return "/api/packs/questions/" + escaped(name);
    }

    private static String escaped(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    private static String address(String picture) {
        return "/media/" + Sha256.hex(picture);
    }
}
