package dev.typeathon.infra.bench;

import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.bots.HttpConnection;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.HdrHistogram.Histogram;

/** What {@code bench compare} does to a server that has just started. Each gives its figures by their names. */
enum Trial {
    KEYS {
        @Override
        Map<String, Double> on(Child server, List<Bot> bots) throws Exception {
            Crowd crowd = arrived(server, bots.subList(0, 1_000));
            crowd.acknowledgements();
            Duration before = server.processorTime();
            TimeUnit.SECONDS.sleep(60);
            Duration used = server.processorTime().minus(before);
            Histogram batches = crowd.acknowledgements();
            crowd.leave();
            return Map.of(
                    "1,000 typists: processor time for a batch, ms", used.toNanos() / 1e6 / batches.getTotalCount(),
                    "1,000 typists: p99, ms", batches.getValueAtPercentile(99) / 1e3);
        }
    },
    CROWD {
        @Override
        Map<String, Double> on(Child server, List<Bot> bots) throws Exception {
            Crowd crowd = arrived(server, bots);
            TimeUnit.SECONDS.sleep(45 - Crowd.ARRIVAL_SECONDS);
            Histogram batches = crowd.acknowledgements();
            TimeUnit.SECONDS.sleep(15);
            Histogram last = crowd.acknowledgements();
            crowd.leave();
            batches.add(last);
            return Map.of(
                    "2,000 typists, last 15 s of that minute: p99, ms", last.getValueAtPercentile(99) / 1e3,
                    "2,000 typists, first minute: p50, ms", batches.getValueAtPercentile(50) / 1e3,
                    "2,000 typists, first minute: p99, ms", batches.getValueAtPercentile(99) / 1e3);
        }
    },
    LOGINS {
        @Override
        Map<String, Double> on(Child server, List<Bot> bots) throws Exception {
            var crowd = new Crowd(server.url(), WPM);
            crowd.arriveOver(Duration.ofSeconds(1), bots.subList(AT_THE_DOOR, AT_THE_DOOR + 20));
            TimeUnit.SECONDS.sleep(5);
            crowd.acknowledgements();
            var failed = new LongAdder();
            double seconds = Timing.seconds(() -> Timing.inParallel(AT_THE_DOOR, AT_THE_DOOR, number -> {
                if (!getsIn(server, bots.get(number), number % 2 == 0)) {
                    failed.increment();
                }
            }));
            // A batch that has waited all this time is counted when it is answered.
            TimeUnit.SECONDS.sleep(2);
            Histogram batches = crowd.acknowledgements();
            crowd.leave();
            return Map.of(
                    "200 logins: a typist's slowest batch, ms",
                    batches.getMaxValue() / 1e3,
                    "200 logins: the slowest of them, s",
                    seconds,
                    "200 logins: refused, or unanswered in 30 s",
                    failed.doubleValue());
        }
    };

    static final int PLAYERS = 2_000;

    private static final int WPM = 100;
    private static final int AT_THE_DOOR = 200;

    abstract Map<String, Double> on(Child server, List<Bot> bots) throws Exception;

    private static Crowd arrived(Child server, List<Bot> bots) throws InterruptedException {
        var crowd = new Crowd(server.url(), WPM);
        crowd.arriveOver(Duration.ofSeconds(Crowd.ARRIVAL_SECONDS), bots);
        TimeUnit.SECONDS.sleep(Crowd.ARRIVAL_SECONDS);
        return crowd;
    }

    private static boolean getsIn(Child server, Bot bot, boolean asNewcomer) {
        var credentials = Map.of("name", (asNewcomer ? "new-" : "") + bot.name(), "password", Build.PASSWORD);
        try (var connection = new HttpConnection(server.url(), List.of())) {
            return connection
                            .post(asNewcomer ? "/api/players" : "/api/tokens", credentials)
                            .status()
                    == 201;
        } catch (IOException unanswered) {
            return false;
        }
    }
}
