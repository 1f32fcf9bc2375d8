package dev.typeathon.infra.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.typing.PrivacyEvent.Hidden;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Games that are started as private or hidden later, as their player, another player and an organiser find them. */
@Tag("slow")
class PrivateGamesIT {
    private static final String SECRET = "zanzibar";

    private final Server server = Server.shared();
    private final Api ada = server.newPlayer("ada");
    private final Api bo = server.newPlayer("bo");

    @Test
    void aPrivateGameIsKeptToItsPlayerAndOrganisers() {
        String game = mistype(ada, Map.of("mode", "custom", "text", SECRET, "private", true));

        isKeptFrom(bo, game);
        assertThat(server.api().get("/api/games/" + game + "/record").problem(403))
                .contains("private");
        for (Api reader : List.of(ada, server.operator())) {
            for (String part : List.of("", "/record", "/events")) {
                assertThat(reader.get("/api/games/" + game + part).text()).contains(SECRET);
            }
        }
        assertThat(history(ada).at("/rows/0/private").asBoolean()).isTrue();
        assertThat(shame(ada)).isEmpty();
        assertThat(ada.get("/api/account/data").text()).contains(SECRET, "typing.hidden");
    }

    @Test
    void whatIsMadeFromAPrivateGameIsPrivateWhateverTheRequestSays() {
        String game = mistype(ada, Map.of("mode", "custom", "text", SECRET, "private", true));

        isKeptFrom(bo, mistype(ada, Map.of("repeat", game, "private", false)));
        isKeptFrom(bo, mistype(server.newOrganiser("cy"), Map.of("repeat", game)));
        assertThat(shame(ada)).isEmpty();
        isKeptFrom(bo, correctionWithTheSecret(ada));
    }

    @Test
    void hidingAGameAlsoHidesItsCopiesAndTakesItsWordsOffTheBadge() {
        String other = mistype(ada, Map.of("mode", "custom", "text", "harmless"));
        String game = mistype(ada, Map.of("mode", "custom", "text", SECRET));
        String repeat = mistype(ada, Map.of("repeat", game));
        String bosRepeat = mistype(bo, Map.of("repeat", game));
        assertThat(shame(ada)).containsExactly(SECRET, "harmless");
        String correction = correctionWithTheSecret(ada);
        assertThat(bo.get("/api/games/" + game).expect(200).has("private")).isFalse();

        hide(ada, game).expect(204);
        hide(ada, game).expect(204);

        List.of(game, repeat, correction).forEach(copy -> isKeptFrom(bo, copy));
        isKeptFrom(server.newPlayer("cy"), bosRepeat);
        bo.get("/api/games/" + other + "/record").expect(200);
        assertThat(shame(ada)).containsExactly("harmless");
        assertThat(shame(bo)).isEmpty();
        JsonNode before = history(ada);
        server.run("rebuild").succeeded();
        assertThat(shame(ada)).containsExactly("harmless");
        assertThat(history(ada)).isEqualTo(before);
    }

    @Test
    void hidingFollowsAWordThroughAnotherPlayersRaceIntoTheirOwnCorrections() {
        String game = mistype(ada, Map.of("mode", "custom", "text", SECRET));
        var race = Map.of("repeat", correctionWithTheSecret(ada));
        new ApiTypist(bo).play(race, text -> text.replace(SECRET, "1⌫" + SECRET));
        String bosCorrection = correctionWithTheSecret(bo);

        hide(ada, game).expect(204);

        isKeptFrom(server.newPlayer("cy"), bosCorrection);
    }

    /** The store is left as a crash, or a repeat at the moment of hiding, would leave it. */
    @Test
    void copiesThatWereMissedAreHiddenAfterwards() {
        String game = mistype(ada, Map.of("mode", "custom", "text", SECRET));
        String earlier = mistype(ada, Map.of("repeat", game));
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            var start = (Started) store.log().firstOf(game).orElseThrow().event();

            store.events()
                    .publish(new GenericDomainEventMessage<>(
                            "h", GameHidden.streamOf(game), 0, new Hidden(game, start.player())));
            Api.eventually().until(() -> GameHidden.isPrivate(earlier, store.log()));

            StartTyping later = StartTyping.alone(start.player(), Exercise.repeating(game, start));
            AggregateCatalogue.commands(store.events(), false, List.of(Clock.systemUTC(), (Uptime) () -> Instant.EPOCH))
                    .send(later);
            Api.eventually().until(() -> GameHidden.isPrivate(later.stream(), store.log()));
        }
    }

    @Test
    void onlyOnesOwnPracticeCanBeHidden() {
        String ranked = new ApiTypist(ada).play().id();
        var order = Map.of(
                "name",
                "Window",
                "mode",
                "custom",
                "text",
                "ab",
                "closes",
                Instant.now().plus(Duration.ofDays(1)));
        String contest = "/api/contests/"
                + server.operator()
                        .post("/api/contests", order)
                        .expect(201)
                        .get("code")
                        .asText();
        ada.post(contest + "/join", Map.of()).expect(204);
        String attempt = ada.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();

        assertThat(hide(ada, ranked).problem(409)).contains("is ranked");
        assertThat(hide(ada, attempt).problem(409)).contains("part of a contest");
        assertThat(hide(ada, start(ada, "typing", Map.of("mode", "quote"))).problem(409))
                .contains("still running");
        assertThat(hide(ada, start(ada, "bomb", Map.of())).problem(409)).contains("Only a typing game");
        assertThat(hide(bo, mistype(ada, Map.of("repeat", ranked))).problem(403))
                .contains("another player's");
        hide(ada, "t-none").problem(404);
        bo.get("/api/games/" + ranked + "/record").expect(200);
    }

    @Test
    void aGuestsHiddenGameStaysPrivateOnceItIsClaimed() {
        String name = Api.unique("di");
        try (var browser = new Chromium(server);
                var stranger = new Chromium(server)) {
            PageTypist typist = PageTypist.at(browser).choose("Words", "10");
            String open = typist.gameId();
            typist.type(typist.text()).scored();
            browser.open("/?ghost=" + open);
            typist.ready();
            String game = typist.gameId();
            typist.type("x\b" + typist.text()).scored();

            browser.open("/games/" + game);
            browser.button("Hide this game").click();
            browser.button("Hide it").waitFor();
            browser.endSession();
            browser.button("Hide it").click();
            browser.sees("Your last action was not carried out.");
            browser.button("Hide this game").click();
            browser.button("Hide it").click();
            assertThat(browser.page().locator(".game-head .badge")).hasText("Private");
            isKeptFrom(bo, game);
            browser.register(name);

            isKeptFrom(bo, game);
            assertThat(bo.get("/api/players/" + name + "/games")
                            .expect(200)
                            .at("/rows/0/private")
                            .asBoolean())
                    .isTrue();
            assertThat(bo.get("/api/players/" + name).expect(200).get("mistyped"))
                    .isEmpty();
            browser.open("/games/" + game);
            assertThat(browser.link("Race this ghost")).isVisible();
            browser.screenshots("private-own");
            stranger.open("/games/" + game);
            stranger.sees("This game is private");
            assertThat(stranger.page().locator("typing-replay")).hasCount(0);
            stranger.screenshots("private-other");
            stranger.open("/?ghost=" + game);
            stranger.sees("This game is private");
        }
    }

    @Test
    void theHistoryOnAPhoneHasDatesKeepsItsPageAndHidesAGame() {
        Api zoe = server.newPlayer("zoë");
        mistype(zoe, Map.of("mode", "custom", "text", SECRET));
        for (int game = 0; game < 11; game++) {
            new ApiTypist(zoe).play(Map.of("mode", "custom", "text", "ab", "private", game % 2 == 1), text -> text);
        }
        try (var browser = Chromium.phone(server).logIn(zoe)) {
            Page page = browser.open("/players/" + zoe.name());
            Locator rows = page.locator(".history tbody tr");
            assertThat(rows.first().locator(".history-when")).isVisible();
            assertThat(rows.first().locator(".history-when")).hasText(Pattern.compile("\\d+ \\w+ 20\\d\\d, "));
            browser.isAccessible();
            browser.screenshots("history-phone");

            browser.button("Next").click();
            assertThat(page).hasURL(Pattern.compile("\\?page=2$"));
            rows.last().getByRole(AriaRole.LINK).click();
            page.locator("typing-replay").waitFor();
            page.goBack();
            browser.sees("11–12 of 12");
            assertThat(rows.last()).isInViewport();

            assertThat(page.locator(".shame")).containsText(SECRET);
            rows.last().getByRole(AriaRole.BUTTON).click();
            browser.screenshots("history-hide");
            browser.button("Hide it").click();
            assertThat(rows.last()).containsText("private");
            assertThat(page.locator(".shame")).hasCount(0);
            browser.sees("11–12 of 12");
            assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);

            browser.open("/players/" + zoe.name() + "?page=99");
            browser.sees("11–12 of 12");
            page.setViewportSize(1366, 768);
            browser.open("/players/" + zoe.name() + "?page=x");
            browser.sees("1–10 of 12");
            browser.screenshots("history");
        }
    }

    private static void isKeptFrom(Api other, String game) {
        JsonNode summary = other.get("/api/games/" + game).expect(200);
        assertThat(summary.get("private").asBoolean()).isTrue();
        assertThat(summary.has("result") || summary.has("unrounded") || summary.has("text"))
                .isFalse();
        assertThat(other.get("/api/games/" + game + "/record").problem(403)).contains("private");
        assertThat(other.get("/api/games/" + game + "/events").problem(403)).contains("private");
        assertThat(other.post("/api/typing-games", Map.of("repeat", game)).problem(403))
                .contains("private");
    }

    private static String mistype(Api player, Map<String, ?> order) {
        return new ApiTypist(player).play(order, text -> "1⌫" + text).id();
    }

    private static String correctionWithTheSecret(Api player) {
        JsonNode game = player.post("/api/typing-games", Map.of("mode", "correction", "seconds", 30))
                .expect(201);
        assertThat(game.get("text").asText()).contains(SECRET);
        player.post("/api/games/" + game.get("id").asText() + "/abandon", Map.of())
                .expect(204);
        return game.get("id").asText();
    }

    private static String start(Api player, String kind, Map<String, ?> order) {
        return player.post("/api/" + kind + "-games", order)
                .expect(201)
                .get("id")
                .asText();
    }

    private static Api.Reply hide(Api player, String game) {
        return player.post("/api/games/" + game + "/hide", Map.of());
    }

    private JsonNode history(Api player) {
        return server.api().get("/api/players/" + player.name() + "/games").expect(200);
    }

    private List<String> shame(Api player) {
        return server.api()
                .get("/api/players/" + player.name())
                .expect(200)
                .get("mistyped")
                .findValuesAsText("word");
    }
}
