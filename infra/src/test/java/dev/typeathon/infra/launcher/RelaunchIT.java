package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Jar;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The jar as most people start it: {@code java -jar}, with no flag of their own. */
@Tag("slow")
class RelaunchIT {

    private final Path folder = Scratch.folder("plain");
    private final Path data = folder.resolve("a data folder");
    private final int port = Ports.free();
    private final Api api = new Api("http://127.0.0.1:" + port, null, null);
    private Process first;

    @AfterEach
    void end() {
        if (first != null) {
            first.destroyForcibly();
        }
    }

    @Test
    void itStopsCleanlyArchivesItsClassesAndDiesWithTheProcessThatWasStarted() throws IOException {
        ProcessHandle server = serve();
        api.register("ada");
        first.destroy();
        assertThat(first.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue())
                .isZero();
        assertThat(server.isAlive()).isFalse();
        assertThat(data.resolve("events.db-wal")).as("The store was closed").doesNotExist();
        assertThat(data.resolve("cache").toFile().list())
                .singleElement()
                .asString()
                .endsWith(".jsa");

        server = serve("-Xmx700m");
        assertThat(server.info().arguments().orElseThrow())
                .contains("-Xmx700m")
                .noneMatch(flag -> flag.contains("hush"));
        assertThat(Files.readString(Path.of("/proc/" + server.pid(), "maps"))).contains(data.resolve("cache") + "/");
        api.post("/api/tokens", Map.of("name", "ada", "password", Api.PASSWORD)).expect(201);

        first.destroyForcibly();
        await().atMost(Duration.ofSeconds(20)).ignoreExceptions().until(() -> {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
            return true;
        });
    }

    @Test
    void aRefusalAndItsStatusComeThrough() {
        Program.Outcome outcome = Program.runWithInput("", command(List.of(), "--guest-days", "0"));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).containsOnlyOnce("--guest-days is a whole number");
        assertThat(data).doesNotExist();
    }

    /** Returns the second Java. */
    private ProcessHandle serve(String... flags) {
        Path log = Scratch.folder("log").resolve("server.log");
        var builder = new ProcessBuilder(command(List.of(flags), "--port", "" + port, "--kafka-port", "0"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Djavax.net.ssl.trustStorePassword=hush");
        first = Program.start(builder);
        await().atMost(Duration.ofMinutes(3))
                .until(() -> !first.isAlive() || Scratch.read(log).contains("is ready at"));
        assertThat(first.isAlive()).as(Scratch.read(log)).isTrue();
        return first.children()
                .filter(child -> child.info().commandLine().orElse("").contains(Lifeline.FLAG))
                .findFirst()
                .orElseThrow();
    }

    private List<String> command(List<String> flags, String... options) {
        var command = new ArrayList<>(List.of(Jar.JAVA));
        command.addAll(flags);
        command.addAll(List.of("-jar", Jar.BUILT.toString(), "serve", "--data", data.toString()));
        command.addAll(List.of(options));
        return command;
    }
}
