package dev.typeathon.infra.export;

import dev.typeathon.events.Envelope;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.StoreOptions;
import dev.typeathon.infra.store.Store;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.export.Dataset;
import dev.typeathon.query.export.Export;
import dev.typeathon.query.export.Selection;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.ui.export.AccountDirectory;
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

    @Option(
            names = "--table",
            paramLabel = "games|keys|answers",
            description = "One row a game (the default), a key, or a quiz answer.")
    @Nullable
    Dataset table;

    @Option(names = "--since", paramLabel = "TIME", description = "From this date or time on, in UTC unless it says.")
    @Nullable
    String since;

    @Option(names = "--player", paramLabel = "NAME", description = "Only this player's.")
    @Nullable
    String player;

    @Option(names = "--raw", description = "Leave text in a table exact, for programs and not for spreadsheets.")
    boolean raw;

    @Option(
            names = "--pseudonymous",
            description = "Leave out names, and the texts, keys and mistakes of custom and private games.")
    boolean pseudonymous;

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
            var players = new AccountDirectory(log.accounts());
            var export = new Export(log.log(), players, new Envelope(log.installation()), GameRegistry::cellsOf);
            Selection selection = Selection.of(since, player, players).pseudonymous(pseudonymous);
            if (format == Format.CSV || table != null) {
                export.csv(Objects.requireNonNullElse(table, Dataset.GAMES), selection, raw, out);
            } else {
                export.events(selection, out);
            }
        } catch (BadQuery e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        } catch (IOException | DataAccessException e) {
            throw new Failure("The export stopped before its end: %s.".formatted(e.getMessage()), e);
        }
    }
}
