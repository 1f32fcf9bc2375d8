package dev.typeathon.infra.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Jar;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.node.Contact;
import dev.typeathon.infra.pages.RecordingProxy.Load;
import dev.typeathon.infra.pages.RecordingProxy.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * What the first page costs a browser, and how long a room waits when all of it opens a contest at once. It is run by name,
 * with {@code -Djars=A,B} and {@code -Drounds=N}, and prints its figures. Each round starts each jar afresh.
 */
class PagesBenchmark {
    private static final int VISITORS = 200;
    private static final Duration IDLE = Duration.ofMillis(150);
    private static final int MOST_SECONDS_TO_SETTLE = 20;
    private static final int SECONDS_OF_REST = 4;

    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    @Test
    void aRoomArrives() throws Exception {
        String[] jars = System.getProperty("jars", Jar.BUILT.toString()).split(",", -1);
        var ratios = new ArrayList<Double>();
        for (int round = 0; round < Integer.getInteger("rounds", 1); round++) {
            var medians = new double[jars.length];
            for (int turn = 0; turn < jars.length; turn++) {
                // The jars take turns to go first, since the visitors' own code is slower at first.
                int jar = (round + turn) % jars.length;
                System.out.printf("round %d, %s%n", round + 1, jars[jar]);
                medians[jar] = measure(jars[jar]);
            }
            ratios.add(medians[jars.length - 1] / medians[0]);
        }
        System.out.printf(
                "the room's median, last jar to first: %.2f (rounds: %s)%n",
                median(ratios), ratios.stream().map("%.2f"::formatted).toList());
    }

    /** Returns the room's median, in seconds. */
    private double measure(String jar) throws Exception {
        Path folder = Scratch.folder("pages");
        int port = Ports.free();
        Process server = start(jar, port, folder);
        String url = "http://127.0.0.1:" + port;
        try {
            countFirstPage(url);
            String token = Contact.in(folder.resolve("data")).orElseThrow().token();
            List<Request> requests = recordContestPage(url, new Api(url, null, token));
            settle(server);
            Duration before = processorTime(server);
            List<Double> seconds = arrive(port, requests);
            System.out.printf(
                    "  %d at once: median %.1f s, slowest %.1f s; the server's processor time %.1f s%n",
                    VISITORS,
                    median(seconds),
                    seconds.stream().max(Double::compare).orElseThrow(),
                    processorTime(server).minus(before).toMillis() / 1000.0);
            return median(seconds);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static Process start(String jar, int port, Path folder) {
        Path log = folder.resolve("server.log");
        var command = new ArrayList<>(List.of(Jar.JAVA, "-jar", jar, "serve", "--host", "127.0.0.1"));
        command.addAll(List.of("--port", "" + port, "--kafka-port", "" + Ports.free()));
        command.addAll(List.of("--data", folder.resolve("data").toString()));
        Process server = Program.start(
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()));
        await().atMost(Duration.ofMinutes(3))
                .until(() -> !server.isAlive() || Scratch.read(log).contains("is ready at"));
        assertThat(server.isAlive()).as(Scratch.read(log)).isTrue();
        return server;
    }

    private static void countFirstPage(String url) throws IOException {
        try (var proxy = new RecordingProxy(url);
                Chromium browser = proxy.newBrowser()) {
            for (String cache : List.of("cold", "warm")) {
                Load load = proxy.load(browser, "/", ".word");
                assertThat(load.failures()).isEmpty();
                System.out.printf(
                        "  /, %s: %d requests, %d KB%n", cache, load.requests().size(), load.bytes() / 1000);
            }
        }
    }

    /** The page goes on polling, and only its first poll belongs to loading it. */
    private static List<Request> recordContestPage(String url, Api operator) throws IOException {
        String code = operator.post("/api/contests", Map.of("name", "Assembly", "mode", "timed", "nicknames", true))
                .expect(201)
                .get("code")
                .asText();
        try (var proxy = new RecordingProxy(url);
                Chromium browser = proxy.newBrowser()) {
            Load load = proxy.load(browser, "/contests/" + code, "contest-page :text('0 players')");
            assertThat(load.failures()).isEmpty();
            List<Request> requests = load.requests().stream().distinct().toList();
            System.out.printf("  a contest, cold: %d requests, %d KB%n", requests.size(), load.bytes() / 1000);
            return requests;
        }
    }

    /** The broker and the class archive are made after the server is ready, and should not count against the room. */
    private static void settle(Process server) throws InterruptedException {
        int idleSeconds = 0;
        for (int second = 0; second < MOST_SECONDS_TO_SETTLE && idleSeconds < SECONDS_OF_REST; second++) {
            Duration before = processorTime(server);
            Thread.sleep(1_000);
            idleSeconds = processorTime(server).minus(before).abs().compareTo(IDLE) < 0 ? idleSeconds + 1 : 0;
        }
    }

    /** Each visitor's seconds. Their connections stay open until all have the page, as browsers' do. */
    private List<Double> arrive(int port, List<Request> requests) throws Exception {
        var signal = new CyclicBarrier(VISITORS);
        List<Visitor> room = Stream.generate(() -> new Visitor(port, threads))
                .limit(VISITORS)
                .toList();
        var seconds = new ArrayList<Double>();
        for (Future<Duration> visit : threads.invokeAll(room.stream()
                .<Callable<Duration>>map(visitor -> () -> {
                    signal.await();
                    return visitor.visit(requests, "contest-page");
                })
                .toList())) {
            seconds.add(visit.get().toMillis() / 1000.0);
        }
        for (Visitor visitor : room) {
            visitor.close();
        }
        return seconds;
    }

    /** A jar may start a second Java. */
    private static Duration processorTime(Process server) {
        return Stream.concat(Stream.of(server.toHandle()), server.descendants())
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
