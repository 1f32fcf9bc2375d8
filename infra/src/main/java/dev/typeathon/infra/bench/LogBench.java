package dev.typeathon.infra.bench;

import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench log}: the operator's tools in a small heap, on a log and on a tenth of it. */
@Command(name = "log", description = "Time verify, export, backup and rebuild in a 512 MB heap, at two sizes.")
final class LogBench extends Benchmark {
    private static final String HEAP = "512m";

    @Option(names = "--games", description = "The 30-second games in the larger log (10500, or 3 million events).")
    int games = 10_500;

    @Override
    void run() throws Exception {
        mustBeWithin("--games", games, 100, 100_000);
        Map<String, Double> small = measure(games / 10);
        measure(games)
                .forEach((tool, seconds) -> print(
                        "%-8s %6.1f s, beside %5.1f s on a tenth of the games: %.1f times",
                        tool,
                        seconds,
                        Objects.requireNonNull(small.get(tool)),
                        seconds / Objects.requireNonNull(small.get(tool))));
    }

    private Map<String, Double> measure(int count) throws Exception {
        Settings settings = scratch.settings();
        StoreLocation store = settings.store();
        Games.fill(store, count / 10, count, TextRequest.timed(30));
        try (Store filled = Store.existing(store)) {
            print("%,d games are %,d events", count, filled.log().head());
        }
        var seconds = new LinkedHashMap<String, Double>();
        seconds.put("verify", Timing.seconds(() -> Child.run(store, HEAP, "verify")));
        seconds.put("export", Timing.seconds(() -> Child.run(store, HEAP, "export")));
        seconds.put(
                "backup",
                Timing.seconds(() -> Child.run(
                        store, HEAP, "backup", store.data().resolve("backup").toString())));
        try (Child server = Child.serve(settings, HEAP)) {
            server.awaitReadModels();
            seconds.put("rebuild", server.secondsToRebuild());
        }
        return seconds;
    }
}
