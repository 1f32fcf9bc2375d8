package dev.typeathon.infra.readmodels;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Typist;
import dev.typeathon.infra.bots.VaadinPage;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Jar;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * What 200 open leaderboards cost a server, and how far behind one of them is. It is run by name, and prints its figures.
 * With {@code -Djar}, it measures another build; that of 0.1.0 drew its boards in the browser, from the JSON route.
 */
class BoardsBenchmark {
    private static final int BOARDS = 200;
    private static final int TYPISTS = 30;
    private static final int LAG_SAMPLES = 12;
    private static final Duration WARM_UP = Duration.ofSeconds(15);
    private static final Duration WINDOW = Duration.ofSeconds(20);
    private static final Pattern LIVE_BYTES = Pattern.compile("(?m)^Total +\\d+ +(\\d+)");

    private final Server server = Server.fresh();
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(TYPISTS + 50);
    private final List<Future<?>> boards = new ArrayList<>();
    private final List<Future<?>> typists = new ArrayList<>();
    private final LongAdder requests = new LongAdder();
    private final LongAdder characters = new LongAdder();
    private final LongAdder games = new LongAdder();
    private volatile boolean playing;

    @AfterEach
    void stop() {
        threads.shutdownNow();
        server.close();
    }

    @Test
    void openBoards() throws Exception {
        List<Api> players =
                Stream.generate(() -> server.newPlayer("bot")).limit(TYPISTS).toList();
        System.out.printf("%-28s %12s %9s %7s %8s%n", "", "% of a core", "polls/s", "KB/s", "games/s");
        startPlaying(players);
        measure("games, no boards");
        stopPlaying();
        VaadinPage.open(server.url(), "leaderboards", List.of()).connection().close();
        measure("no games, no boards");

        long before = liveBytes();
        for (int number = 0; number < BOARDS; number++) {
            open(number * 1_000L / BOARDS);
        }
        measure("no games, %d boards".formatted(BOARDS));
        System.out.printf("heap: %d KB a board%n", (liveBytes() - before) / 1024 / BOARDS);
        startPlaying(players);
        measure("games, %d boards".formatted(BOARDS));
        timeABrowser();
        stopPlaying();
        assertThat(boards).as("boards that failed").noneMatch(Future::isDone);
    }

    private void open(long delayMillis) throws IOException {
        VaadinPage page = VaadinPage.open(server.url(), "leaderboards", List.of());
        boolean drawnInBrowser = page.view().contains("live-boards");
        Runnable poll = () -> {
            try {
                HttpConnection.Response reply =
                        drawnInBrowser ? page.connection().get("/api/leaderboards/typing?limit=20") : page.poll();
                assertThat(reply.status()).isEqualTo(200);
                requests.increment();
                characters.add(reply.text().length());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        boards.add(threads.scheduleAtFixedRate(poll, delayMillis, 1_000, TimeUnit.MILLISECONDS));
    }

    private void startPlaying(List<Api> players) {
        playing = true;
        for (Api player : players) {
            var fingers = new Fingers(100, new SplittableRandom(typists.size()));
            typists.add(threads.submit(() -> {
                try (HttpConnection connection = HttpConnection.withToken(server.url(), player.token())) {
                    var typist = Typist.over(connection::post, fingers, (game, stored, latency) -> {});
                    while (playing) {
                        typist.play(ApiTypist.TEN_WORDS);
                        games.increment();
                    }
                }
                return null;
            }));
        }
    }

    private void stopPlaying() throws Exception {
        playing = false;
        for (Future<?> typist : typists) {
            typist.get(1, TimeUnit.MINUTES);
        }
    }

    private void measure(String what) throws InterruptedException {
        Thread.sleep(WARM_UP.toMillis());
        List.of(requests, characters, games).forEach(LongAdder::reset);
        Duration before = processorTime();
        Thread.sleep(WINDOW.toMillis());
        double seconds = WINDOW.toSeconds();
        System.out.printf(
                "%-28s %12.1f %9.0f %7.0f %8.1f%n",
                what,
                100.0 * processorTime().minus(before).toMillis() / WINDOW.toMillis(),
                requests.sum() / seconds,
                characters.sum() / 1024.0 / seconds,
                games.sum() / seconds);
    }

    /** From the reply that ends a game until a real page counts it. */
    private void timeABrowser() {
        Api probe = server.newPlayer("probe");
        var millis = new ArrayList<Long>();
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/leaderboards");
            browser.field("Find a player").fill(probe.name());
            assertThat(page.locator(".board tbody tr")).hasCount(1);
            for (int game = 1; game <= LAG_SAMPLES; game++) {
                page.waitForTimeout(game * 1_000.0 / LAG_SAMPLES);
                new ApiTypist(probe).play();
                long ended = System.nanoTime();
                page.waitForFunction("n => document.querySelector('.board td:last-child').textContent == n", game);
                millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - ended));
            }
        }
        millis.sort(null);
        System.out.printf(
                "from a game's end to the screen: median %d ms, worst %d ms%n",
                millis.get(LAG_SAMPLES / 2), millis.get(LAG_SAMPLES - 1));
    }

    private Duration processorTime() {
        return ProcessHandle.of(server.pid())
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow();
    }

    /** The histogram is taken after a full collection. */
    private long liveBytes() {
        String jcmd = Path.of(Jar.JAVA).resolveSibling("jcmd").toString();
        Matcher total = LIVE_BYTES.matcher(
                Program.runWithInput("", List.of(jcmd, String.valueOf(server.pid()), "GC.class_histogram"))
                        .succeeded());
        assertThat(total.find()).isTrue();
        return Long.parseLong(total.group(1));
    }
}
