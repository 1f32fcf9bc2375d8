package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Commands;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.players.Staff;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.TypingGames;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.typing.VariantEvent.Assigned;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.Store;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench gradebook}: whether a gradebook slows down as its pupils' history grows. */
@Command(name = "gradebook", description = "Time a class's gradebook, and the same with ten times the attempts.")
final class GradebookBench extends Benchmark {
    private static final String HEAP = "1g";
    private static final int TIMES_THE_HISTORY = 10;
    private static final int THREADS = 64;
    private static final int WARM_UP = 40;
    private static final int READS = 60;
    private static final Staff OPERATOR = new Staff("operator", true);

    /** A gradebook reads no keys, so short games only make the filling quicker. */
    private static final TextRequest TEXT = new TextRequest("custom", null, null, null, null, null, "a lad");

    @Option(names = "--pupils", description = "The pupils in the class (300).")
    int pupils = 300;

    @Option(names = "--assignments", description = "Its assignments (20).")
    int assignments = 20;

    /** A filled store, and the times taken on it. */
    private record School(Settings settings, String classId, int games, List<Double> seconds) {
        HttpConnection.Response read(Child server) throws IOException {
            return server.connection().get("/api/classes/%s/gradebook".formatted(classId));
        }

        double millis() {
            return 1_000 * Timing.median(seconds.subList(WARM_UP, seconds.size()));
        }
    }

    @Override
    void run() throws Exception {
        mustBeWithin("--pupils", pupils, 1, 1_000);
        mustBeWithin("--assignments", assignments, 1, 200);
        School small = fill(1);
        School large = fill(TIMES_THE_HISTORY);
        progress("Building the read models.");
        try (Child first = Child.serve(small.settings(), HEAP);
                Child second = Child.serve(large.settings(), HEAP)) {
            awaitEveryAttempt(small, first);
            awaitEveryAttempt(large, second);
            for (int round = 0; round < WARM_UP + READS; round++) {
                time(small, first);
                time(large, second);
            }
        }
        print("A gradebook of %d pupils and %d assignments, median of %d reads:", pupils, assignments, READS);
        print("%,9d attempts %,9.1f ms", small.games(), small.millis());
        print("%,9d attempts %,9.1f ms  %.2f times", large.games(), large.millis(), large.millis() / small.millis());
    }

    /** Every pupil makes so many attempts at every assignment. */
    private School fill(int attempts) throws Exception {
        int games = pupils * assignments * attempts;
        progress("Filling a store with %d attempts.".formatted(games));
        Settings settings = scratch.settings();
        try (Store store = Store.open(settings.store())) {
            Commands commands = Games.register(store, pupils);
            var classes = new Classes(store.classes());
            var random = new SplittableRandom(1);
            var administration = new ClassAdministration(commands, classes, store.accounts(), random);
            var setting = new Assignments(
                    commands, classes, new TypingGames(commands, Library.shipped(), random, player -> Map.of()));
            String classId = administration.create("Bench", OPERATOR).id();
            administration.addPupils(
                    classId, IntStream.range(0, pupils).mapToObj(Games::idOf).toList(), OPERATOR);
            var targets = new Targets(Instant.now().plus(Duration.ofDays(1)), 30.0, 90.0);
            List<String> ids = IntStream.rangeClosed(1, assignments)
                    .mapToObj(week -> setting.set(classId, "Week " + week, TEXT, targets, OPERATOR))
                    .toList();
            var playing = new Games(store.events());
            Timing.inParallel(THREADS, games, number -> {
                var attempt = new Assigned(ids.get(number / (pupils * attempts)));
                Games.Begun game = playing.begin(number, Games.idOf(number % pupils), TEXT, text -> text.with(attempt));
                playing.play(game, game.end());
            });
            return new School(settings, classId, games, new ArrayList<>());
        }
    }

    private static void awaitEveryAttempt(School school, Child server) throws Exception {
        server.awaitReadModels();
        int marked = school.read(server).success().findValues("attempts").stream()
                .mapToInt(JsonNode::asInt)
                .sum();
        if (marked != school.games()) {
            throw new Failure("The gradebook holds %d of %d attempts.".formatted(marked, school.games()));
        }
    }

    private static void time(School school, Child server) throws Exception {
        school.seconds().add(Timing.seconds(() -> school.read(server).success()));
    }
}
