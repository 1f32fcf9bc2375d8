package dev.typeathon.infra.bench;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.HttpConnection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code typeathon bench compare}. One pair of runs of the same jar can differ by a third, so the two take turns. */
@Command(name = "compare", description = "Measure this build and another in turn, each with a plain java -jar.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareBench extends Benchmark {

    private static final String START = "Start until play, s";

    @Parameters(paramLabel = "JAR", description = "The other build.")
    Path other;

    @Option(names = "--rounds", description = "How often each is measured (3).")
    int rounds = 3;

    @Option(names = "--trials", split = ",", description = "Which of keys, crowd and logins to run (all).")
    List<Trial> trials = List.of(Trial.values());

    /** One build's figures so far, by their names. */
    private record Side(String name, Build build, Map<String, List<Double>> figures) {

        Side(String name, List<String> program) throws IOException, SQLException {
            this(name, new Build(program, Trial.PLAYERS), new TreeMap<>());
        }

        List<Double> of(String figure) {
            return figures.computeIfAbsent(figure, unused -> new ArrayList<>());
        }
    }

    @Override
    void run() throws Exception {
        mustBeWithin("--rounds", rounds, 1, 20);
        if (!Files.isRegularFile(other)) {
            throw new Failure("There is no jar at %s.".formatted(other));
        }
        mustUseEmbeddedParts();
        var theirs = new Side("other", List.of("-jar", other.toString()));
        var ours = new Side("this", Child.thisProgram());
        for (int round = 0; round < rounds; round++) {
            for (Trial trial : trials) {
                for (Side side : round % 2 == 0 ? List.of(theirs, ours) : List.of(ours, theirs)) {
                    measure(side, trial);
                }
            }
        }
        theirs.figures().forEach((figure, before) -> {
            List<Double> now = ours.of(figure);
            double ratio = Timing.median(now) / Timing.median(before);
            print(
                    "%s: other %s, this %s, ratio %s",
                    figure,
                    Timing.spread(before),
                    Timing.spread(now),
                    Double.isFinite(ratio) ? String.format(Locale.ROOT, "%.2f", ratio) : "none");
        });
    }

    private void measure(Side side, Trial trial) throws Exception {
        Path folder = side.build().freshFolder();
        long began = System.nanoTime();
        try (Child server = side.build().serve(folder)) {
            try (var first = HttpConnection.withToken(
                    server.url(), side.build().bots().get(0).token())) {
                first.post("/api/typing-games", Map.of("mode", "timed", "seconds", 30))
                        .success();
            }
            var figures = new TreeMap<>(Map.of(START, (System.nanoTime() - began) / 1e9));
            figures.putAll(trial.on(server, side.build().bots()));
            figures.forEach((figure, value) -> {
                side.of(figure).add(value);
                progress(String.format(Locale.ROOT, "  %s: %s: %.2f", side.name(), figure, value));
            });
        }
        FileSystemUtils.deleteRecursively(folder);
    }
}
