package dev.typeathon.infra.content;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.ServerClient;
import dev.typeathon.infra.cli.ServerOptions;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code typeathon content import}. */
@Command(name = "import", description = "Publish a file as a pack, on a running server.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ImportCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(names = "--kind", required = true, description = "questions, words, quotes or codes.")
    PackKind kind;

    @Option(names = "--name", required = true, description = "What players will see.")
    String name;

    @Option(names = "--host-from", paramLabel = "PACK", description = "Borrow this pack's host.")
    @Nullable
    String host;

    @Option(names = "--background-from", paramLabel = "PACK", description = "Borrow this pack's background.")
    @Nullable
    String background;

    @Option(names = "--skip-errors", description = "Publish the good items even if others have errors.")
    boolean skipErrors;

    @Option(names = "--contests-only", description = "Keep these questions for contests: nobody can play them alone.")
    boolean contestsOnly;

    @Option(names = "--practice", description = "Mark this word list as practice: no game on it is ranked.")
    boolean practice;

    @Option(names = "--replace", description = "Make the file the next edition of the pack that has this name.")
    boolean replace;

    @Mixin
    FileOptions file = new FileOptions();

    @Mixin
    ServerOptions server = new ServerOptions();

    @Override
    public void run() {
        byte[] bytes = file.bytes();
        // Read here as well as on the server, so that every problem is listed and a faulty file is never sent.
        Reading<?> reading = Draft.read(kind, bytes, file.layout()).reading();
        reading.problems().forEach(problem -> spec.commandLine().getErr().println(problem.describe()));
        if (reading.items().isEmpty()) {
            throw new Failure("Nothing was imported.");
        }
        if (!reading.errors().isEmpty() && !skipErrors) {
            throw new Failure("Nothing was imported. Mend the errors, or leave those items out with --skip-errors.");
        }
        JsonNode pack = server.client()
                .send("POST", "/api/packs?" + query(), "application/octet-stream", BodyPublishers.ofByteArray(bytes));
        spec.commandLine()
                .getOut()
                .printf(
                        "%s the %s pack %s (%s)%s%s.%n",
                        replace ? "Replaced" : "Published",
                        kind.label(),
                        pack.path("name").asText(),
                        pack.path("size"),
                        pack.path("contestsOnly").asBoolean() ? ", for contests only" : "",
                        pack.path("practice").asBoolean() ? ", as practice" : "");
    }

    private String query() {
        return Stream.of(
                        parameter("kind", kind.label()),
                        parameter("name", name),
                        parameter("host", host),
                        parameter("background", background),
                        parameter("columns", file.columns == null ? null : String.join(",", file.columns)),
                        parameter("headerLine", file.headerLine),
                        parameter("separator", file.separator),
                        parameter("skipErrors", skipErrors),
                        parameter("contestsOnly", contestsOnly),
                        parameter("practice", practice),
                        parameter("replace", replace))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("&"));
    }

    private static Optional<String> parameter(String key, @Nullable Object value) {
        return Optional.ofNullable(value).map(given -> key + "=" + ServerClient.escape(given.toString()));
    }
}
