package dev.typeathon.infra.readmodels;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.typeathon.infra.harness.Api.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Narrowed boards, practice lists, and a class that keeps its pupils from visitors. */
class NarrowedBoardsIT {
    private static final String BOARD = "/api/leaderboards/typing";
    private static final String HOME_ROW = "as\nsad\nlad\nfad\ndad\nall\nfall\nask\nadd\nlass\nsalad\nflask\n";
    private static Server server;
    private static Api organiser;
    private static Api teacher;
    private static Api ada;
    private static Api bo;
    private static Api cy;
    private static String group;
    private static String adasGame;

    /** Ada and Cy are in the class, and Bo is between them in speed. */
    @BeforeAll
    static void startWithAClass() {
        server = Server.fresh();
        organiser = server.newOrganiser("organiser");
        teacher = server.api().register("teacher");
        organiser.post("/api/players/teacher/teacher", Map.of()).expect(204);
        JsonNode made = teacher.post("/api/classes", Map.of("name", "7B <b>")).expect(201);
        group = made.get("id").asText();
        ada = server.api().register("ada");
        bo = server.api().register("bo");
        cy = server.api().register("cy");
        for (Api pupil : List.of(ada, cy)) {
            pupil.post("/api/classes/join", Map.of("code", made.get("code").asText()))
                    .expect(204);
        }
        adasGame = new ApiTypist(ada, 200).play().id();
        new ApiTypist(bo, 160).play();
        new ApiTypist(cy, 120).play(Map.of("mode", "words", "words", 10, "pack", "english-1k"), text -> text);
        eventually()
                .until(() -> server.api()
                                .get(BOARD + "?week=this")
                                .json()
                                .path("total")
                                .asInt()
                        == 3);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theRouteNarrowsInAnyCombinationAndNamesWhatIsWrong() {
        assertThat(places(bo, "?mode=words-10&pack=ENGLISH-200&week=this")).containsExactly("1 ada", "2 bo");
        assertThat(places(bo, "?mode=timed")).isEmpty();
        for (Api member : List.of(cy, teacher, organiser)) {
            assertThat(places(member, "?class=" + group)).containsExactly("1 ada", "2 cy");
            assertThat(member.get("/api/leaderboards")
                            .expect(200)
                            .at("/classes/0/id")
                            .asText())
                    .isEqualTo(group);
        }
        assertThat(cy.get(BOARD + "?pack=english-1k&class=" + group)
                        .expect(200)
                        .at("/own/rank")
                        .asInt())
                .isOne();
        assertThat(bo.get(BOARD + "?mode=words").expect(200).at("/rows/0/game").asText())
                .isEqualTo(adasGame);
        ada.get("/api/leaderboards/bomb?week=this&class=" + group).expect(200);

        for (Api outsider : List.of(bo, server.api())) {
            assertThat(outsider.get("/api/leaderboards").expect(200).get("classes"))
                    .isEmpty();
            assertThat(outsider.get("/api/leaderboards/trivia?class=" + group).problem(404))
                    .isEqualTo(outsider.get(BOARD + "?class=l-none").problem(404));
        }
        assertThat(bo.get(BOARD + "?mode=golf").problem(422)).contains("timed-60");
        assertThat(bo.get("/api/leaderboards/bomb?mode=timed").problem(422)).contains("no modes");
        assertThat(bo.get(BOARD + "?week=last").problem(422)).contains("week");
    }

    @Test
    void thePageKeepsItsNarrowingInTheAddressAndSaysWhatItRanks() {
        try (var browser = new Chromium(server).logIn(cy)) {
            Page page = browser.open("/leaderboards");
            Locator names = page.locator(".board-player a");
            choose(page, "Everyone", "7B <b>");
            assertThat(names).hasText(new String[] {"ada", "cy"});
            choose(page, "All modes", "Words, 10");
            choose(page, "All lists", "english-1k");
            page.getByLabel("This week").check();
            assertThat(page).hasURL(Pattern.compile("week=this"));

            page.reload();
            assertThat(names).hasText(new String[] {"cy"});
            browser.sees(
                    "Each player's fastest game: Words, 10 · english-1k · this week, since Monday. Ranks are counted within 7B <b>.");
            browser.isAccessible();
            browser.screenshots("boards-narrowed");

            browser.button("Bomb").click();
            assertThat(page).hasURL(Pattern.compile("(?=.*board=bomb)(?=.*class=l-)(?!.*mode=)"));
            browser.sees("Each player's best score: this week");
        }
    }

    @Test
    void aListOfTwelveHomeRowWordsLosesFirstPlaceWhileItIsPractice() {
        Api dee = server.api().register("dee");
        Map<String, Object> order = Map.of("mode", "words", "words", 10, "pack", "home row");
        String mark = "/api/packs/words/HOME%20ROW/practice";
        publish("name=Home%20row").expect(201);
        String first = new ApiTypist(dee, 260).play(order, text -> text).id();
        eventually().until(() -> places(dee, "").get(0).equals("1 dee"));

        teacher.post(mark, Map.of()).expect(403);
        try (var browser = new Chromium(server).logIn(organiser)) {
            Page page = browser.open("/admin/packs/words?name=Home%20row");
            page.getByLabel("Practice only: Home row").check();
            browser.sees("Home row is practice.");
            browser.screenshots("practice-list");
            browser.open("/admin/packs");
            assertThat(page.getByLabel("Practice only: Home row")).isChecked();
            browser.isAccessible();
            browser.screenshots("practice-lists");
        }
        organiser.post(mark, Map.of()).expect(204);
        eventually().until(() -> places(dee, "").get(0).equals("1 ada"));
        assertThat(places(dee, "?pack=home%20row")).isEmpty();
        assertThat(dee.get("/api/players/dee").expect(200).get("bests")).isEmpty();
        assertThat(dee.get("/api/players/dee/games")
                        .expect(200)
                        .at("/rows/0/ranked")
                        .asBoolean(true))
                .isFalse();
        assertThat(dee.get("/api/games/" + first).expect(200).get("ranked").asBoolean())
                .isFalse();
        assertThat(organiser.get("/api/export/games.csv?player=dee").text()).contains(first, ",text-done,false,");
        assertThat(dee.post("/api/typing-games", order)
                        .expect(201)
                        .get("notice")
                        .asText())
                .contains("for practice");
        assertThat(new ApiTypist(dee, 260)
                        .play(order, text -> text)
                        .receipt()
                        .get("ranked")
                        .asBoolean())
                .isFalse();

        organiser
                .send("DELETE", "/api/packs/words/Home%20row", "text/plain", new byte[0])
                .expect(204);
        organiser.send("DELETE", mark, "text/plain", new byte[0]).expect(204);
        eventually().until(() -> places(dee, "").get(0).equals("1 dee"));
        assertThat(dee.get("/api/players/dee").expect(200).get("games").asInt()).isOne();

        organiser.send("DELETE", "/api/players/dee", "text/plain", new byte[0]).expect(204);
        eventually().until(() -> places(bo, "").get(0).equals("1 ada"));
    }

    @Test
    void aContestOnAPracticeListHasItsWinnerAndAddsToNoAverage() {
        Api eve = server.api().register("eve");
        String mark = "/api/packs/words/Heat/practice";
        publish("name=Heat&practice=true").expect(201);
        var order = Map.of(
                "name",
                "Heat",
                "mode",
                "words",
                "words",
                10,
                "pack",
                "heat",
                "closes",
                Instant.now().plusSeconds(3_600).toString());
        String contest = "/api/contests/"
                + organiser.post("/api/contests", order).expect(201).get("code").asText();
        eve.post(contest + "/join", Map.of()).expect(204);
        String game = eve.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(eve, 260);
        typist.send(
                game,
                0,
                typist.keys(
                        eve.get("/api/games/" + game).expect(200).get("text").asText(), 0));
        organiser.post(contest + "/close", Map.of()).expect(204);

        eventually()
                .until(() -> eve.get(contest + "/standings")
                                .json()
                                .at("/rows/0/rank")
                                .asInt()
                        == 1);
        eventually().until(() -> eve.get("/api/players/eve/games").text().contains(game));
        assertThat(eve.get(BOARD).expect(200).at("/own/games").asInt(-1)).isZero();

        organiser.send("DELETE", mark, "text/plain", new byte[0]).expect(204);
        eventually().until(() -> places(eve, "").get(0).equals("1 eve"));
        organiser.send("DELETE", "/api/players/eve", "text/plain", new byte[0]).expect(204);
        eventually().until(() -> places(bo, "").get(0).equals("1 ada"));
    }

    @Test
    void aDrillOnAPoorListIsAsRichAsItCanBeAndSaysSo() {
        byte[] words = "background\nplayground".getBytes(UTF_8);
        organiser
                .send("POST", "/api/packs?kind=words&name=Poor", "application/octet-stream", words)
                .expect(201);

        JsonNode picked = bo.post("/api/typing-games", Map.of("mode", "drill", "keys", "k", "pack", "Poor"))
                .expect(201);
        assertThat(picked.get("text").asText().split(" ")).hasSize(25).containsOnly("background");
        assertThat(picked.get("notice").asText()).contains("Poor has no words that are richer");
        assertThat(bo.post("/api/typing-games", Map.of("mode", "drill", "keys", "z", "pack", "Poor"))
                        .problem(422))
                .contains("Poor has \"z\"");
    }

    @Test
    void aListCanBeMarkedAsItIsPublishedAndSoIsItsCopy() {
        assertThat(publish("name=First&practice=true")
                        .expect(201)
                        .get("practice")
                        .asBoolean())
                .isTrue();
        publish("name=First&practice=true&replace=true").expect(201);
        organiser
                .post("/api/packs/words", Map.of("name", "Second", "copyOf", "first"))
                .expect(201);
        publish("name=Third").expect(201);
        publish("name=Third&practice=true").expect(409);

        assertThat(bo.get("/api/packs").expect(200).findParents("practice"))
                .map(pack -> pack.get("name").asText())
                .containsExactly("First", "Second");
        assertThat(organiser
                        .post("/api/packs/quotes/classics/practice", Map.of())
                        .problem(422))
                .contains("word list");
        assertThat(organiser.post("/api/packs/words/none/practice", Map.of()).problem(404))
                .contains("none");
    }

    @Test
    void aClassKeepsItsPupilsFromVisitorsAndNicknamesAtOnce() {
        Api visitor = server.api();
        String race = "/api/contests/"
                + bo.post("/api/races", ApiTypist.TEN_WORDS)
                        .expect(201)
                        .get("code")
                        .asText();
        bo.post(race + "/ghosts", Map.of()).expect(204);
        eventually().until(() -> visitor.get(race + "/screen").text(), screen -> screen.contains("Ghost of ada"));
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards?week=this");
            assertThat(page.locator(".board-player a")).hasText(new String[] {"ada", "bo", "cy"});

            keep(true);
            assertThat(places(visitor, "?week=this")).containsExactly("1 bo");
            assertThat(places(visitor, "").get(0)).isEqualTo("1 bo");
            assertThat(visitor.get(BOARD + "?search=ada")
                            .expect(200)
                            .get("total")
                            .asInt())
                    .isZero();
            assertThat(visitor.get("/api/leaderboards").expect(200).at("/boards/0/packs"))
                    .hasToString("[\"english-200\"]");
            for (String path : List.of("/api/players/%s", "/api/players/%s/games")) {
                assertThat(visitor.get(path.formatted("ada")).problem(404))
                        .isEqualTo(visitor.get(path.formatted("nobody")).problem(404));
                bo.get(path.formatted("ada")).expect(200);
            }
            JsonNode game = visitor.get("/api/games/" + adasGame).expect(200);
            assertThat(game.get("player").asText()).isEqualTo("a player");
            assertThat(game.has("result")).isFalse();
            for (String part : List.of("/events", "/record")) {
                visitor.get("/api/games/" + adasGame + part).expect(403);
                assertThat(bo.get("/api/games/" + adasGame + part).status()).isEqualTo(200);
            }
            assertThat(places(bo, "?week=this")).containsExactly("1 ada", "2 bo", "3 cy");
            eventually().until(() -> visitor.get(race + "/screen").text(), screen -> !screen.contains("of ada"));

            assertThat(page.locator(".board-player a")).hasText(new String[] {"bo"});
            browser.open("/games/" + adasGame);
            browser.sees("Log in to see this game");
            browser.open("/leaderboards?class=" + group);
            browser.sees("That is no class of yours.");
            browser.screenshots("boards-visitor");

            takeANickname(browser);
            for (String name : List.of("ada", "nobody")) {
                browser.open("/players/" + name);
                browser.sees("There is no player of that name. Some profiles are shown only to those who log in");
            }
        } finally {
            keep(false);
        }
        visitor.get("/api/players/ada").expect(200);
    }

    private static void takeANickname(Chromium browser) {
        String code = organiser
                .post("/api/contests", Map.of("name", "Cup", "mode", "words", "words", 10, "nicknames", true))
                .expect(201)
                .get("code")
                .asText();
        browser.open("/contests/" + code);
        browser.field("Nickname").fill("passer-by");
        browser.button("Join").click();
        browser.sees("You are in.");
    }

    private static void keep(boolean membersOnly) {
        teacher.post("/api/classes/" + group + "/visibility", Map.of("membersOnly", membersOnly))
                .expect(204);
    }

    private static Api.Reply publish(String query) {
        return organiser.send(
                "POST", "/api/packs?kind=words&" + query, "application/octet-stream", HOME_ROW.getBytes(UTF_8));
    }

    private static void choose(Page page, String shown, String wanted) {
        page.locator("vaadin-select-value-button", new Page.LocatorOptions().setHasText(shown))
                .click();
        page.getByRole(
                        AriaRole.OPTION,
                        new Page.GetByRoleOptions().setName(wanted).setExact(true))
                .click();
    }

    private static List<String> places(Api reader, String query) {
        return reader.get(BOARD + query).expect(200).get("rows").findParents("rank").stream()
                .map(row -> row.get("rank") + " " + row.get("name").asText())
                .toList();
    }
}
