package dev.typeathon.infra.faults;

import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A PostgreSQL and a MongoDB that no other test uses, so that they can be stopped. */
final class OwnServices implements AutoCloseable {
    static final String POSTGRES = "postgres";
    static final String MONGO = "mongo";

    private static final String SCRIPT = Path.of("services").toAbsolutePath().toString();
    private static final String PROGRAMS = System.getenv()
            .getOrDefault(
                    "TYPEATHON_SERVICES_PROGRAMS",
                    Path.of(".services", "programs").toAbsolutePath().toString());

    private final Path state = Scratch.folder("services");
    private final int postgresPort = Ports.free();
    private final int mongoPort = Ports.free();
    private final Process janitor;

    OwnServices() throws IOException {
        Needs.that(
                Files.isExecutable(Path.of(PROGRAMS, "bin", "mongod")),
                "PostgreSQL and MongoDB are not installed; infra/services start installs them.");
        // Both are daemons. This stops them when its input closes, as it does even if the tests are killed.
        janitor = new ProcessBuilder(command("sh", "-c", "trap '' HUP INT TERM; read -r _; \"$0\" stop", SCRIPT))
                .redirectErrorStream(true)
                .redirectOutput(state.resolve("stop.log").toFile())
                .start();
    }

    void start(String service) {
        Program.runWithInput("", command(SCRIPT, "start", service)).succeeded();
    }

    void stop(String service) {
        Program.runWithInput("", command(SCRIPT, "stop", service)).succeeded();
    }

    String databaseUrl() {
        return "postgresql://typeathon@127.0.0.1:%d/postgres".formatted(postgresPort);
    }

    String mongoUri() {
        return "mongodb://127.0.0.1:%d/typeathon".formatted(mongoPort);
    }

    private List<String> command(String... words) {
        Stream<String> settings = Stream.of(
                "env",
                "TYPEATHON_SERVICES_PROGRAMS=" + PROGRAMS,
                "TYPEATHON_SERVICES_STATE=" + state,
                "TYPEATHON_SERVICES_POSTGRES_PORT=" + postgresPort,
                "TYPEATHON_SERVICES_MONGO_PORT=" + mongoPort);
        return Stream.concat(settings, Stream.of(words)).toList();
    }

    @Override
    public void close() throws IOException {
        janitor.getOutputStream().close();
        janitor.onExit().orTimeout(5, TimeUnit.MINUTES).join();
    }
}
