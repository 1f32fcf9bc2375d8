package dev.typeathon.infra.bench;

import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.Store;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench rebuild}: a rebuild beside the least that it has to do. */
@Command(name = "rebuild", description = "Time a rebuild beside reading and parsing the same rows once.")
final class RebuildBench extends Benchmark {
    private static final int ROUNDS = 3;
    private static final int PAGE = 1_000;

    @Option(names = "--games", description = "The 30-second games in the log (3000).")
    int games = 3_000;

    @Override
    void run() throws Exception {
        mustBeWithin("--games", games, 10, 100_000);
        Settings settings = scratch.settings();
        progress("Filling a store.");
        Games.fill(settings.store(), games / 10, games, TextRequest.timed(30));
        try (Child server = Child.serve(settings, "1g");
                Store store = Store.existing(settings.store())) {
            server.awaitReadModels();
            read(store.log());
            var rebuilds = new ArrayList<Double>();
            var reads = new ArrayList<Double>();
            for (int round = 0; round < ROUNDS; round++) {
                rebuilds.add(server.secondsToRebuild());
                reads.add(Timing.seconds(() -> read(store.log())));
            }
            long events = store.log().head();
            print(
                    "reading and parsing: %,.0f events a second (%,d events, median of %d rounds)",
                    events / Timing.median(reads), events, ROUNDS);
            print(
                    "rebuild:             %,.0f events a second, %s of that",
                    events / Timing.median(rebuilds), Timing.ratios(reads, rebuilds));
        }
    }

    private static void read(EventLog log) {
        List<LoggedEvent> page = log.after(0, PAGE);
        while (!page.isEmpty()) {
            page = log.after(page.get(page.size() - 1).position(), PAGE);
        }
    }
}
