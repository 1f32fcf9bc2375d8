package dev.typeathon.infra.launcher;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.UnreadableEvent;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.backup.BackupCommand;
import dev.typeathon.infra.backup.RestoreCommand;
import dev.typeathon.infra.bench.Bench;
import dev.typeathon.infra.content.ContentCommand;
import dev.typeathon.infra.export.ExportCommand;
import dev.typeathon.infra.readmodels.RebuildCommand;
import dev.typeathon.ui.api.Release;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The program. It exits with 0 when done, 1 when the input or a check failed, and 2 on wrong usage. */
@Command(
        name = "typeathon",
        description = "A server for typing competitions. Without a command, it serves.",
        footer = "%nEvery option is also an environment variable: --mongo-uri is TYPEATHON_MONGO_URI.",
        subcommands = {
            Serve.class,
            Players.class,
            ContentCommand.class,
            Bench.class,
            RebuildCommand.class,
            Score.class,
            Verify.class,
            ExportCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            StreamCommands.class,
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the release's number.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        // Kafka's case rules and the digits of String.format follow the default locale.
        Locale.setDefault(Locale.ENGLISH);
        NativeText.trouble(List.of(args), System.getenv(), System.getProperties())
                .ifPresent(sentence -> {
                    System.err.println(sentence);
                    System.exit(1);
                });
        System.setProperty("axoniq.update-checker.disabled", "true");
        String[] arguments = withCommand(args);
        Lifeline.hold(arguments[0].equals("serve"));
        System.exit(relaunched(List.of(arguments)).orElseGet(() -> commandLine().execute(arguments)));
    }

    /** The exit status, if a second Java has run the command. */
    private static Optional<Integer> relaunched(List<String> arguments) {
        try {
            Optional<Relaunch> relaunch = Relaunch.of(arguments);
            return relaunch.isEmpty()
                    ? Optional.empty()
                    : Optional.of(relaunch.get().run());
        } catch (IOException e) {
            System.err.println("A second Java cannot be started, so this one runs untuned: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** Results are UTF-8 whatever the platform's default, since programs read them. */
    public static CommandLine commandLine() {
        return commandLine(System.getenv());
    }

    static CommandLine commandLine(Map<String, String> environment) {
        var variables = new Variables(environment);
        var program = new CommandLine(new Main());
        program.getCommandSpec().version("typeathon " + Release.version());
        return program.registerConverter(Path.class, UsageErrors::path)
                .setParameterExceptionHandler((error, arguments) -> UsageErrors.report(error))
                .setOut(new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), true))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setDefaultValueProvider(variables::defaultOf)
                .setExecutionStrategy(parsed -> {
                    variables.setFlags(parsed);
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExecutionExceptionHandler((failure, line, parsed) -> report(failure, line));
    }

    private static String[] withCommand(String[] args) {
        boolean serves = args.length == 0 || (args[0].startsWith("--") && !args[0].matches("--help|--version"));
        return serves ? Stream.concat(Stream.of("serve"), Stream.of(args)).toArray(String[]::new) : args;
    }

    private static int report(Exception failure, CommandLine line) throws Exception {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Failure || cause instanceof Refusal || cause instanceof UnreadableEvent) {
                line.getErr().println(cause.getMessage());
                return 1;
            }
            if (cause instanceof SQLException) {
                line.getErr().println("The store failed: " + cause.getMessage());
                return 1;
            }
        }
        throw failure;
    }
}
