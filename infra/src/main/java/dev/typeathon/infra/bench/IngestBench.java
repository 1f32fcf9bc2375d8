package dev.typeathon.infra.bench;

import dev.typeathon.events.EventLog;
import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.node.Node;
import dev.typeathon.infra.reading.Readers;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.time.Duration;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.HdrHistogram.Histogram;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench ingest}: a crowd of typists over HTTP, with projections and Kafka on. */
@Command(name = "ingest", description = "Play many typists over HTTP, and time their acknowledgements.")
final class IngestBench extends Benchmark {

    /** A run of this length or more is a soak, whose heap is measured along the way. */
    private static final int SOAK_SECONDS = 300;

    private static final int SOAK_SAMPLES = 5;

    @Option(names = "--typists", description = "How many type at once (300).")
    int typists = 300;

    @Option(names = "--wpm", description = "Their speed (100).")
    int wpm = 100;

    @Option(names = "--seconds", description = "How long to measure, once all have arrived (60).")
    int seconds = 60;

    @Option(names = "--pages", description = "How many leaderboard pages are open meanwhile (0).")
    int pages;

    @Override
    void run() throws Exception {
        mustBeWithin("--typists", typists, 1, 8_000);
        mustBeWithin("--wpm", wpm, 10, 250);
        mustBeWithin("--seconds", seconds, 1, 7_200);
        mustBeWithin("--pages", pages, 0, 2_000);
        try (Node node = Node.start(scratch.settings())) {
            EventLog log = node.part(EventLog.class);
            var crowd = new Crowd(node.localUrl(), wpm);
            var bots = new ConcurrentLinkedQueue<Bot>();
            Timing.inParallel(16, typists, number -> bots.add(Bot.register(node, Crowd.nameOf(number))));
            if (pages > 0) {
                double before = liveMegabytes();
                crowd.openPages(pages);
                print("%,d open pages: %.0f KB of heap each", pages, (liveMegabytes() - before) * 1024 / pages);
            }
            progress("The typists arrive over %d s.".formatted(Crowd.ARRIVAL_SECONDS));
            crowd.arriveOver(Duration.ofSeconds(Crowd.ARRIVAL_SECONDS), bots);
            Thread.sleep(Crowd.ARRIVAL_SECONDS * 1_000L);
            report("while they arrive at a cold server", crowd.acknowledgements());
            crowd.boardLag();

            long first = log.head();
            double measured = Timing.seconds(this::watchHeap);
            print(
                    "%,d typists at %d WPM for %.0f s: %,.0f acknowledged events a second",
                    typists, wpm, measured, (log.head() - first) / measured);
            report("acknowledgement", crowd.acknowledgements());
            report("from a game's end to the leaderboard", crowd.boardLag());
            print("furthest behind at the end: %s", lags(node));
            crowd.finish();
            print("requests put off with 503 or unanswered: %,d", crowd.timesPutOff());
            print("honest games that a fair-play check flagged: %,d", crowd.gamesFlagged());
            print(
                    "heap in use: %.0f MB of %,d MB",
                    liveMegabytes(), Runtime.getRuntime().maxMemory() >> 20);
            print("checked against the store: all keys of %,d games", crowd.check(log));
        }
    }

    private void watchHeap() throws InterruptedException {
        if (seconds < SOAK_SECONDS) {
            Thread.sleep(seconds * 1_000L);
            return;
        }
        for (int sample = 1; sample <= SOAK_SAMPLES; sample++) {
            Thread.sleep(seconds * 1_000L / SOAK_SAMPLES);
            print("heap in use after %d s: %.0f MB", seconds * sample / SOAK_SAMPLES, liveMegabytes());
        }
    }

    private void report(String what, Histogram micros) {
        print(
                "%s: p50 %.0f ms, p99 %.0f ms, worst %.0f ms (%,d samples)",
                what,
                micros.getValueAtPercentile(50) / 1e3,
                micros.getValueAtPercentile(99) / 1e3,
                micros.getMaxValue() / 1e3,
                micros.getTotalCount());
    }

    private static String lags(Node node) {
        return node.part(Readers.class).statuses().stream()
                .map(reader -> "%s %s events".formatted(reader.name(), reader.lag()))
                .collect(Collectors.joining(", "));
    }

    private static double liveMegabytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed() / 1048576.0;
    }
}
