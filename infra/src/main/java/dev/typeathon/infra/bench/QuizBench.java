package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.trivia.TriviaSettings;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.QuizPlayer;
import dev.typeathon.infra.node.Node;
import dev.typeathon.ui.access.Secrets;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench quiz}. It finds the server cold, as the first quiz of an evening does. */
@Command(name = "quiz", description = "Run a quiz for a room; measure how soon each question reaches each player.")
final class QuizBench extends Benchmark {

    private static final long LOBBY_MILLIS = 3_000;
    private static final long PROJECTOR_MILLIS = 100;

    /** How long the host leaves an outcome on the screen. */
    private static final long OUTCOME_MILLIS = 2_000;

    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(3);
    private static final int SECONDS = 30;
    private static final long AIM_MILLIS = 1_000;

    private record Given(String player, int number, String text) {}

    @Option(names = "--players", description = "How many play (500).")
    int players = 500;

    @Option(names = "--questions", description = "How many are asked, if the default pack has so many (10).")
    int questions = 10;

    /** By question, the {@link System#nanoTime} at which the host sent the request that opened it. */
    private final Map<Integer, Long> openedAt = new ConcurrentHashMap<>();

    private final Histogram lags = new ConcurrentHistogram(3);
    private final Set<Given> acknowledged = ConcurrentHashMap.newKeySet();

    @Override
    void run() throws IOException, InterruptedException {
        mustBeWithin("--players", players, 1, 1_000);
        mustBeWithin("--questions", questions, 1, TriviaSettings.MOST_QUESTIONS);
        try (Node node = Node.start(scratch.settings());
                HttpConnection host = HttpConnection.withToken(
                        node.localUrl(), node.part(Secrets.class).operatorToken())) {
            var order = Map.of("name", "Bench", "game", "trivia", "questions", questions, "seconds", SECONDS);
            String code =
                    host.post("/api/contests", order).success().get("code").asText();
            play(node, host, "/api/contests/" + code);
            report();
            check(node.part(EventLog.class).stream(ContestIds.ofCode(code)));
        }
    }

    private void play(Node node, HttpConnection host, String contest) throws IOException, InterruptedException {
        List<Bot> bots = IntStream.rangeClosed(1, players)
                .mapToObj(seat -> Bot.register(node, "player-" + seat))
                .toList();
        for (Bot bot : bots) {
            try (HttpConnection connection = bot.connectTo(node)) {
                connection.post(contest + "/join", Map.of()).success();
            }
        }
        ExecutorService room = Executors.newFixedThreadPool(players);
        try {
            var seeds = new Random(1);
            var phones = new ArrayList<Future<Bot>>();
            for (Bot bot : bots) {
                var random = new Random(seeds.nextLong());
                phones.add(room.submit(() -> playAs(bot, node, contest, random)));
            }
            // While the room was filling, the server may have dropped the idle connection.
            host.close();
            Thread.sleep(LOBBY_MILLIS);
            host(host, contest, phones);
            for (Future<Bot> phone : phones) {
                phone.get();
            }
        } catch (ExecutionException e) {
            throw new Failure("A player could not play: " + e.getMessage(), e);
        } finally {
            room.shutdownNow();
        }
    }

    private Bot playAs(Bot bot, Node node, String contest, Random random) throws IOException, InterruptedException {
        var observer = new QuizPlayer.Observer() {
            @Override
            public void asked(int number) {
                long opened = Objects.requireNonNull(openedAt.get(number));
                lags.recordValue(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - opened));
            }

            @Override
            public void answered(int number, String text) {
                acknowledged.add(new Given(bot.id(), number, text));
            }
        };
        try (HttpConnection connection = bot.connectTo(node)) {
            new QuizPlayer(connection, random, LONGEST_THOUGHT, observer).play(contest);
        }
        return bot;
    }

    private void host(HttpConnection host, String contest, List<Future<Bot>> phones)
            throws IOException, InterruptedException, ExecutionException {
        progress("%d players have joined.".formatted(players));
        openedAt.put(1, System.nanoTime());
        host.post(contest + "/start", Map.of()).success();
        while (true) {
            // The room would otherwise wait out every phase for a player who has failed.
            for (Future<Bot> phone : phones) {
                if (phone.isDone()) {
                    phone.get();
                }
            }
            host.get(contest + "/screen").success();
            JsonNode scene = host.get(contest + "/trivia").success();
            String phase = scene.get("phase").asText();
            int number = scene.get("number").asInt();
            if (phase.equals("over")) {
                return;
            }
            if (phase.equals("judged")) {
                progress("Question %d is judged.".formatted(number));
                Thread.sleep(OUTCOME_MILLIS);
                if (number < scene.get("of").asInt()) {
                    openedAt.put(number + 1, System.nanoTime());
                }
                host.post(contest + "/trivia/next", Map.of("number", number)).success();
            }
            Thread.sleep(PROJECTOR_MILLIS);
        }
    }

    private void report() {
        print("%s players, %s questions.", players, openedAt.size());
        print(
                "From a question's opening to a player: median %s ms, p99 %s ms, worst %s ms; %.2f%% within 1 s.",
                lags.getValueAtPercentile(50),
                lags.getValueAtPercentile(99),
                lags.getMaxValue(),
                100.0 * lags.getCountBetweenValues(0, AIM_MILLIS) / (players * openedAt.size()));
    }

    private void check(List<LoggedEvent> stream) {
        Set<Given> stored = stream.stream()
                .flatMap(logged -> logged.event() instanceof Answered answer
                        ? Stream.of(new Given(answer.player(), answer.number(), answer.text()))
                        : Stream.empty())
                .collect(Collectors.toSet());
        int due = players * openedAt.size();
        if (stored.size() != due || !stored.equals(acknowledged)) {
            throw new Failure("Of %d answers, %d were acknowledged and %d are stored."
                    .formatted(due, acknowledged.size(), stored.size()));
        }
        Audit.faultIn(stream).ifPresent(fault -> {
            throw new Failure("The stored quiz does not follow from its moves. " + fault);
        });
        print("All %s answers are stored, and the chips and places follow from them.", due);
    }
}
