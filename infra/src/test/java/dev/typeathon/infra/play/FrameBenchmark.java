package dev.typeathon.infra.play;

import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Prints the time from a key event to the next frame, beside that of a bare input field. It asserts no time. */
class FrameBenchmark {
    private static final Duration GAME = Duration.ofSeconds(60);
    private static final Duration WINDOW = Duration.ofSeconds(15);
    private static final Duration LONG_WINDOW = Duration.ofSeconds(60);
    private static final int RIVALS = 7;
    private static final int RESTARTS = 40;
    private static final int DELAY_MILLIS = 500;

    /**
     * Leaves a mark in the browser's trace when a key's frame begins, with how long the key has waited. Enter is a
     * restart, and its frame is the first that has the next game's text.
     */
    private static final String STOPWATCH = """
            addEventListener('keydown', event => {
              const game = () => document.querySelector('.game-panel')?.dataset.game;
              const before = game();
              const frame = () => {
                if (event.key === 'Enter' && (!game() || game() === before)) return requestAnimationFrame(frame);
                console.timeStamp(String(performance.now() - event.timeStamp));
              };
              if (event.key !== 'Tab') requestAnimationFrame(frame);
            }, true);""";

    private static final String DELAY_REPLIES = """
            const direct = window.fetch;
            window.fetch = async (...request) => {
              const reply = await direct(...request);
              await new Promise(later => setTimeout(later, %d));
              return reply;
            };""".formatted(DELAY_MILLIS);

    /** Every other five seconds, the page neither asks for its rivals nor paints them. Each key notes which it was. */
    private static final String RIVALS_BY_TURNS = """
            const shown = () => Math.floor(performance.now() / 5000) % 2 === 0;
            const ask = window.fetch;
            window.fetch = async (path, options) => {
              if (!String(path).endsWith('/rivals')) return ask(path, options);
              document.querySelector('.rivals').style.visibility = shown() ? '' : 'hidden';
              return shown() ? ask(path, options) : new Response('', {status: 409});
            };
            window.rivalsShown = [];
            addEventListener('keydown', () => rivalsShown.push(shown()), true);""";

    private record Sample(double at, double millis) {}

    private final Random random = new Random(1);

    @Test
    void keyToFrame() throws IOException {
        Server server = Server.shared();
        System.out.printf("%-42s %5s %7s %7s %7s%n", "From key event to next frame, ms", "keys", "p50", "p95", "max");
        try (var browser = new Chromium(server)) {
            Page page = browser.page();
            page.setContent("<input autofocus>");
            page.locator("input").focus();
            page.evaluate("() => {" + STOPWATCH + "}");
            trace(page);
            type(page, "the quick brown fox ".repeat(50), WINDOW);
            print("a bare input field", takeSamples());
        }
        play(server, "", "");
        play(server, DELAY_REPLIES, ", replies 500 ms late");
    }

    /** One race, so that whatever else the machine does falls on both halves alike. */
    @Test
    void keyToFrameWithAndWithoutRivals() throws IOException {
        Server server = Server.shared();
        Api organiser = server.operator();
        var order = Map.of("name", "Race", "mode", "timed", "seconds", GAME.toSeconds());
        String contest = "/contests/"
                + organiser.post("/api/contests", order).expect(201).get("code").asText();
        List<Api> rivals =
                Stream.generate(() -> server.newPlayer("rival")).limit(RIVALS).toList();
        rivals.forEach(rival -> rival.post("/api" + contest + "/join", Map.of()).expect(204));
        try (var browser = new Chromium(server)) {
            Page page = browser.page();
            browser.logIn(server.newPlayer("Ada"));
            page.addInitScript(STOPWATCH + RIVALS_BY_TURNS);
            browser.open(contest);
            browser.button("Join").click();
            browser.sees("You are in.");
            organiser.post("/api" + contest + "/start", Map.of()).expect(204);
            String text =
                    new PageTypist(browser).racing().stored("").get("text").asText();
            rivals.forEach(rival -> new Thread(() -> race(rival, "/api" + contest, text)).start());

            trace(page);
            type(page, text, GAME.minusSeconds(5));
            List<Sample> keys = takeSamples();
            List<?> shown = (List<?>) page.evaluate("rivalsShown");
            Map<Boolean, List<Sample>> byRivals = IntStream.range(0, keys.size())
                    .boxed()
                    .collect(partitioningBy(key -> shown.get(key).equals(true), mapping(keys::get, toList())));
            print("a race without rivals' lanes", byRivals.get(false));
            print("a race with them", byRivals.get(true));
            printRatio("with / without", byRivals.get(true), byRivals.get(false));
        }
    }

    /**
     * A fresh game follows in the same page, because the long one's own start also pays for warming the browser up.
     * {@code -Dgame.seconds} chooses another of the limits on offer.
     */
    @Test
    void keyToFrameAtTheEndOfALongGame() throws IOException {
        Duration game = Duration.ofSeconds(Integer.getInteger("game.seconds", 600));
        Duration window = Collections.min(List.of(LONG_WINDOW, game.dividedBy(5)));
        try (var browser = new Chromium(Server.shared())) {
            Page page = browser.page();
            page.addInitScript(STOPWATCH);
            PageTypist typist = PageTypist.at(browser)
                    .choose(game.compareTo(GAME) > 0 ? game.toMinutes() + " min" : Long.toString(game.toSeconds()));
            PrimitiveIterator.OfInt keys = keysFor(typist.text());
            long began = System.nanoTime();

            List<Sample> start = traced(page, keys, window);
            type(page, keys, game.minus(window).minusSeconds(2).minusNanos(System.nanoTime() - began));
            List<Sample> end = traced(page, keys, window);
            typist.scored().replacingTheGame(() -> browser.button("New text").click());
            List<Sample> fresh = traced(page, keysFor(typist.text()), window);

            print("first %d s of %d".formatted(window.toSeconds(), game.toSeconds()), start);
            print("last %d s".formatted(window.toSeconds()), end);
            print("first %d s of the next game".formatted(window.toSeconds()), fresh);
            printRatio("end / start", end, start);
            printRatio("end / next game's start", end, fresh);
        }
    }

    private List<Sample> traced(Page page, PrimitiveIterator.OfInt keys, Duration duration) throws IOException {
        trace(page);
        type(page, keys, duration);
        return takeSamples();
    }

    /** Sends a word's worth of keys at a time, at about the speed of the page's typist. */
    private static void race(Api rival, String contest, String text) {
        String game = rival.post(contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(rival, 105);
        List<Key> keys = typist.keys(text, 0);
        long signal = System.nanoTime();
        for (int from = 0; keys.get(from + 5).millis() < GAME.minusSeconds(5).toMillis(); from += 5) {
            LockSupport.parkNanos(
                    signal + Duration.ofMillis(keys.get(from + 5).millis()).toNanos() - System.nanoTime());
            typist.send(game, from, keys.subList(from, from + 5));
        }
    }

    private void play(Server server, String script, String condition) throws IOException {
        try (var browser = new Chromium(server)) {
            Page page = browser.page();
            page.addInitScript(STOPWATCH + script);
            PageTypist typist = PageTypist.at(browser).choose("60");

            trace(page);
            type(page, typist.text(), GAME.minusMillis(500));
            List<Sample> keys = takeSamples();
            double first = keys.get(0).at();
            double last = keys.get(keys.size() - 1).at();
            print(
                    "first 15 s" + condition,
                    keys.stream()
                            .filter(key -> key.at() < first + WINDOW.toMillis())
                            .toList());
            print(
                    "last 15 s" + condition,
                    keys.stream()
                            .filter(key -> key.at() > last - WINDOW.toMillis())
                            .toList());

            typist.scored();
            trace(page);
            for (int restart = 0; restart < RESTARTS; restart++) {
                page.keyboard().press("Tab");
                page.waitForTimeout(DELAY_MILLIS + 200 + random.nextInt(50));
                page.keyboard().press("Enter");
                page.waitForTimeout(100);
            }
            print("restart" + condition, takeSamples());
        }
    }

    private void type(Page page, String text, Duration duration) {
        type(page, keysFor(text), duration);
    }

    /** Types at about 120 WPM, unevenly so that keys fall anywhere in a frame. */
    private void type(Page page, PrimitiveIterator.OfInt keys, Duration duration) {
        long end = System.nanoTime() + duration.toNanos();
        while (System.nanoTime() < end) {
            int key = keys.nextInt();
            page.keyboard().press(key == PageTypist.BACKSPACE ? "Backspace" : Character.toString(key));
            page.waitForTimeout(40 + random.nextInt(100));
        }
    }

    /** With a repaired slip in every 30 keys. */
    private static PrimitiveIterator.OfInt keysFor(String text) {
        return text.replaceAll("(.{30})", "$1#" + PageTypist.BACKSPACE).chars().iterator();
    }

    private static void trace(Page page) {
        Chromium.browser()
                .startTracing(
                        page,
                        new Browser.StartTracingOptions()
                                .setCategories(List.of("devtools.timeline", "disabled-by-default-devtools.timeline")));
    }

    /**
     * A frame ends with its commit, after style, layout and paint. A script cannot time that: Chromium runs a message
     * posted from a frame only after the frames that follow it.
     */
    private static List<Sample> takeSamples() throws IOException {
        List<JsonNode> events = Api.JSON
                .readTree(Chromium.browser().stopTracing())
                .get("traceEvents")
                .valueStream()
                .sorted(Comparator.comparingLong(event -> event.path("ts").asLong()))
                .toList();
        var samples = new ArrayList<Sample>();
        var pressedAt = new ArrayList<Double>();
        for (JsonNode event : events) {
            double at = event.path("ts").asDouble() / 1_000;
            if (event.path("name").asText().equals("TimeStamp")) {
                pressedAt.add(at - event.at("/args/data/message").asDouble());
            } else if (event.path("name").asText().equals("Commit")) {
                double end = at + event.path("dur").asDouble() / 1_000;
                pressedAt.forEach(pressed -> samples.add(new Sample(pressed, end - pressed)));
                pressedAt.clear();
            }
        }
        return samples;
    }

    private static void print(String label, List<Sample> samples) {
        System.out.printf(
                "%-42s %5d %7.1f %7.1f %7.1f%n",
                label, samples.size(), rank(samples, 0.5), rank(samples, 0.95), rank(samples, 1));
    }

    private static void printRatio(String label, List<Sample> these, List<Sample> those) {
        System.out.printf(
                "%s: p50 %.2f, p95 %.2f%n",
                label, rank(these, 0.5) / rank(those, 0.5), rank(these, 0.95) / rank(those, 0.95));
    }

    private static double rank(List<Sample> samples, double share) {
        double[] sorted = samples.stream().mapToDouble(Sample::millis).sorted().toArray();
        return sorted[(int) Math.ceil(share * sorted.length) - 1];
    }
}
