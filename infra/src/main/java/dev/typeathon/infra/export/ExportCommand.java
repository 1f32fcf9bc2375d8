package dev.typeathon.infra.export;

import dev.typeathon.events.Envelope;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.StoreOptions;
import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.export.Export;
import dev.typeathon.ui.export.Selection;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code typeathon export}. */
@Command(name = "export", description = "Print the log as CloudEvents, or as a CSV table.", sortOptions = false)
public final class ExportCommand implements Runnable {
    enum Format {
        CLOUDEVENTS,
        CSV
    }

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Option(names = "--format", paramLabel = "cloudevents|csv", description = "One JSON event a line, or a table.")
    @Nullable
    Format format;

    @Option(names = "--table", paramLabel = "games|keys", description = "One row a game (the default), or a key.")
    Export.@Nullable Table table;

    @Option(names = "--since", paramLabel = "TIME", description = "From this date or time on, in UTC unless it says.")
    @Nullable
    String since;

    @Option(names = "--player", paramLabel = "NAME", description = "Only this player's.")
    @Nullable
    String player;

    @Option(names = "--raw", description = "Leave text in a table exact, for programs and not for spreadsheets.")
    boolean raw;

    @Mixin
    StoreOptions store = new StoreOptions();

    @Override
    public void run() {
        if (format == Format.CLOUDEVENTS && table != null) {
            throw new ParameterException(spec.commandLine(), "--table goes with --format csv.");
        }
        // System.out would hide a full disk or a closed pipe.
        var out = new FileOutputStream(FileDescriptor.out);
        try (Store log = Store.existing(store.location())) {
            var export = new Export(log.log(), log.accounts(), new Envelope(log.installation()));
            Selection selection = Selection.of(since, player, log.accounts());
            if (format == Format.CSV || table != null) {
                export.table(Objects.requireNonNullElse(table, Export.Table.GAMES), selection, raw, out);
            } else {
                export.events(selection, out);
            }
        } catch (IOException | DataAccessException e) {
            throw new Failure("The export stopped before its end: %s.".formatted(e.getMessage()), e);
        }
    }
}
