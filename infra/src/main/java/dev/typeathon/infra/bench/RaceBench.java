package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.typing.GameRecord;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Racer;
import dev.typeathon.infra.node.Node;
import dev.typeathon.ui.access.Secrets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench race}. The first race finds the server cold; the second is one after a warm-up. */
@Command(name = "race", description = "Run two live races; measure the projector's lag, and check the standings.")
final class RaceBench extends Benchmark {
    private static final long LOBBY_MILLIS = 3_000;
    private static final int SLOWEST_WPM = 40;
    private static final int FASTEST_WPM = 110;

    @Option(names = "--typists", description = "How many race (200).")
    int typists = 200;

    @Option(names = "--seconds", description = "The length of a race: 15, 30, 45 or 60 (30).")
    int seconds = 30;

    @Override
    void run() throws IOException, InterruptedException {
        mustBeWithin("--typists", typists, 1, 1_000);
        try (Node node = Node.start(scratch.settings());
                HttpConnection organiser = HttpConnection.withToken(
                        node.localUrl(), node.part(Secrets.class).operatorToken())) {
            List<Bot> bots = IntStream.rangeClosed(1, typists)
                    .mapToObj(seat -> Bot.register(node, "typist-" + seat))
                    .toList();
            measure("The first race after a start", node, organiser, bots);
            measure("The second race", node, organiser, bots);
        }
    }

    private void measure(String title, Node node, HttpConnection organiser, List<Bot> bots)
            throws IOException, InterruptedException {
        var order = Map.of("name", title, "mode", "timed", "seconds", seconds);
        String contest = "/api/contests/"
                + organiser.post("/api/contests", order).success().get("code").asText();
        var watcher = new Watcher();
        List<Racer.Run> runs = race(node, organiser, bots, contest, watcher);
        report(title, watcher.lags(runs));
        JsonNode standings =
                organiser.get(contest + "/standings?limit=" + typists).success();
        check(standings.get("rows"), runs, node.part(EventLog.class));
        print("  The standings equal the scores of the %s stored games.", runs.size());
    }

    private List<Racer.Run> race(Node node, HttpConnection organiser, List<Bot> bots, String contest, Watcher watcher)
            throws IOException, InterruptedException {
        ExecutorService room = Executors.newFixedThreadPool(typists);
        try {
            var seeds = new Random(1);
            var racing = new ArrayList<Future<Racer.Run>>();
            for (Bot bot : bots) {
                try (HttpConnection connection = bot.connectTo(node)) {
                    connection.post(contest + "/join", Map.of()).success();
                }
                var random = new Random(seeds.nextLong());
                int wpm = random.nextInt(SLOWEST_WPM, FASTEST_WPM + 1);
                racing.add(room.submit(() -> Racer.race(node, bot, contest, wpm, random)));
            }
            Thread.sleep(LOBBY_MILLIS);
            organiser.post(contest + "/start", Map.of()).success();
            watcher.watch(organiser, contest, typists);
            var runs = new ArrayList<Racer.Run>();
            for (Future<Racer.Run> run : racing) {
                runs.add(run.get());
            }
            return runs;
        } catch (ExecutionException e) {
            throw new Failure("A typist could not race: " + e.getMessage(), e);
        } finally {
            room.shutdownNow();
        }
    }

    private void report(String title, Histogram lags) {
        print("%s: %s typists, %s s, %s keys.", title, typists, seconds, lags.getTotalCount());
        print(
                "  From a key's press to the projector: median %s ms, p99 %s ms, worst %s ms.",
                lags.getValueAtPercentile(50), lags.getValueAtPercentile(99), lags.getMaxValue());
    }

    /** Scores each game again from its stored keys, and holds the standings to that, line by line. */
    private static void check(JsonNode rows, List<Racer.Run> runs, EventLog log) {
        var scores = new HashMap<String, TypingResult>();
        runs.forEach(run -> scores.put(
                run.name(), GameRecord.of(log.stream(run.played().game())).score()));
        Comparator<TypingResult> better =
                Comparator.comparingDouble(TypingResult::wpm).thenComparingDouble(TypingResult::accuracy);
        TypingResult above = null;
        for (JsonNode row : rows) {
            TypingResult score = scores.remove(row.get("name").asText());
            if (score == null
                    || !row.has("rank")
                    || row.get("wpm").asDouble() != score.wpm()
                    || row.get("accuracy").asDouble() != score.accuracy()
                    || (above != null && better.compare(score, above) > 0)) {
                throw new Failure("This line of the standings does not follow from its stored game: " + row);
            }
            above = score;
        }
        if (!scores.isEmpty()) {
            throw new Failure("%d typists are missing from the standings.".formatted(scores.size()));
        }
    }
}
