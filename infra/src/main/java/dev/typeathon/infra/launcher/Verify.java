package dev.typeathon.infra.launcher;

import dev.typeathon.infra.cli.StoreOptions;
import dev.typeathon.infra.games.LogAudit;
import dev.typeathon.infra.store.Store;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "verify", description = "Play every stored game's inputs through the rules again, and compare.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Verify implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Mixin
    StoreOptions options;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        try (Store store = Store.existing(options.location())) {
            LogAudit.Totals totals = LogAudit.run(store, (stream, fault) -> out.println(stream + ": " + fault));
            out.println("Checked %s games and %s events: %s."
                    .formatted(
                            totals.games(),
                            totals.events(),
                            totals.faults() == 0 ? "all agree" : totals.faults() + " streams differ"));
            return totals.faults() == 0 ? 0 : 1;
        }
    }
}
