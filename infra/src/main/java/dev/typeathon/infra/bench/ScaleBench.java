package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.node.Contact;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.ui.access.Secrets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench scale}: whether pages and start-up slow down as the history grows. */
@Command(name = "scale", description = "Time pages, finishing a game and start-up on a large store and on a small one.")
final class ScaleBench extends Benchmark {
    private static final String HEAP = "1g";
    private static final int STARTS = 3;
    private static final int READS = 600;
    /** Few, because a game that waits for its turn much longer is flagged as late. */
    private static final int FINISHES = 9;

    @Option(
            names = "--games",
            description = "The 10-word games in the large store (20000); it has a tenth as many players.")
    int games = 20_000;

    @Option(names = "--beside", description = "The games in the small store (10, which is next to empty).")
    int beside = 10;

    /** A filled store, and the times taken on it. */
    private record Size(Settings settings, int players, List<String> games, Map<String, List<Double>> seconds) {
        void time(String what, Timing.Step step) throws Exception {
            seconds.computeIfAbsent(what, key -> new ArrayList<>()).add(Timing.seconds(step));
        }

        double millis(String what) {
            return 1_000 * Timing.median(Objects.requireNonNull(seconds.get(what)));
        }
    }

    @Override
    void run() throws Exception {
        mustBeWithin("--games", games, 10, 1_000_000);
        mustBeWithin("--beside", beside, 10, games);
        Size small = fill(beside);
        Size large = fill(games);
        progress("Starting each in turn.");
        for (int round = 0; round < STARTS; round++) {
            timeStart(small);
            timeStart(large);
        }
        try (Child first = Child.serve(small.settings(), HEAP);
                Child second = Child.serve(large.settings(), HEAP)) {
            first.awaitReadModels();
            second.awaitReadModels();
            var random = new SplittableRandom(1);
            for (int round = 0; round < READS; round++) {
                timeReads(small, first.connection(), random);
                timeReads(large, second.connection(), random);
            }
            timeFinishes(small, first.connection());
            timeFinishes(large, second.connection());
        }
        print("%-32s %,12d %,12d games, median ms", "", beside, games);
        for (String what : large.seconds().keySet()) {
            print(
                    "%-32s %,12.1f %,12.1f  %.2f times",
                    what, small.millis(what), large.millis(what), large.millis(what) / small.millis(what));
        }
    }

    private Size fill(int count) throws Exception {
        progress("Filling a store with %d games.".formatted(count));
        Settings settings = scratch.settings();
        List<String> ids = Games.fill(settings.store(), count / 10, count, TextRequest.words(10));
        try (Child server = Child.serve(settings, HEAP)) {
            server.awaitReadModels();
        }
        return new Size(settings, count / 10, ids, new LinkedHashMap<>());
    }

    private static void timeStart(Size size) throws Exception {
        var started = new ArrayList<Child>();
        size.time("start-up, until boards show", () -> {
            size.time("start-up, until play", () -> started.add(Child.serve(size.settings(), HEAP)));
            started.get(0).awaitReadModels();
        });
        started.get(0).close();
    }

    private static void timeReads(Size size, HttpConnection connection, SplittableRandom random) throws Exception {
        size.time(
                "profile",
                () -> connection
                        .get("/api/players/" + Games.nameOf(random.nextInt(size.players())))
                        .success());
        size.time(
                "leaderboard, any page",
                () -> connection
                        .get("/api/leaderboards/typing?limit=25&offset=" + random.nextInt(size.players()))
                        .success());
        size.time(
                "replay",
                () -> connection
                        .get("/api/games/%s/record"
                                .formatted(size.games()
                                        .get(random.nextInt(size.games().size()))))
                        .success());
    }

    /** A new player's games, each sent whole once enough time has passed for it. */
    private static void timeFinishes(Size size, HttpConnection operator) throws Exception {
        var login = Map.of("name", "finisher", "password", Secrets.random());
        operator.post("/api/players", login).success();
        String token =
                operator.post("/api/tokens", login).success().path("token").asText();
        try (HttpConnection connection = HttpConnection.withToken(
                Contact.in(size.settings().data()).orElseThrow().url(), token)) {
            var fingers = new Fingers(200, new SplittableRandom(1));
            var keysByGame = new LinkedHashMap<String, List<Key>>();
            for (int round = 0; round < FINISHES; round++) {
                JsonNode game = connection
                        .post("/api/typing-games", TextRequest.words(10))
                        .success();
                keysByGame.put(
                        game.path("id").asText(), fingers.type(game.path("text").asText(), Long.MAX_VALUE));
            }
            Thread.sleep(keysByGame.values().stream()
                    .flatMap(List::stream)
                    .mapToLong(Key::millis)
                    .max()
                    .orElseThrow());
            int finished = 0;
            for (var game : keysByGame.entrySet()) {
                int expected = ++finished;
                size.time("finishing, until the board shows", () -> {
                    size.time(
                            "finishing a game",
                            () -> connection
                                    .post(
                                            "/api/games/%s/input".formatted(game.getKey()),
                                            new KeyBatch(0, game.getValue(), null))
                                    .success());
                    Timing.until(
                            "the board",
                            () -> connection
                                            .get("/api/leaderboards/typing")
                                            .success()
                                            .at("/own/games")
                                            .asInt()
                                    >= expected);
                });
            }
        }
    }
}
