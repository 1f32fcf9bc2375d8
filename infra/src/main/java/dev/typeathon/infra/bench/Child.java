package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.node.Contact;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.StoreLocation;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The program in a process of its own, for what must be measured cold or in a heap of a given size. */
final class Child implements AutoCloseable {
    private static final long AFTER_LAST_REBUILD_MILLIS = 6_000;
    /** By name, since the launcher depends on this package. */
    private static final String MAIN_CLASS = "dev.typeathon.infra.launcher.Main";

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Process process;
    private final String url;
    private final HttpConnection connection;

    private Child(Process process, Contact contact) {
        this.process = process;
        url = contact.url();
        connection = HttpConnection.withToken(url, contact.token());
    }

    /** Returns when the server says that it is ready. The connection to it is the operator's. */
    static Child serve(Settings settings, String heap) throws IOException {
        var arguments = new ArrayList<>(List.of("serve", "--port", "0", "--kafka-port", "0"));
        ProcessBuilder builder = command(settings.store(), heap, arguments);
        if (settings.mongoUri() != null) {
            builder.environment().put("TYPEATHON_MONGO_URI", settings.mongoUri());
        }
        return ready(builder.start(), settings.data());
    }

    /** The same for any build, with its broker, and with no flag for Java. */
    static Child servePlainly(List<String> program, Path data) throws IOException {
        var command = new ArrayList<>(List.of(JAVA));
        command.addAll(program);
        command.addAll(
                List.of("serve", "--port", "0", "--kafka-port", "" + Scratch.freePort(), "--data", data.toString()));
        return ready(builderOf(command).start(), data);
    }

    /** Java's arguments that run this build. */
    static List<String> thisProgram() {
        String classes = System.getProperty("java.class.path");
        return classes.contains(File.pathSeparator) ? List.of("-cp", classes, MAIN_CLASS) : List.of("-jar", classes);
    }

    private static Child ready(Process process, Path data) throws IOException {
        if (process.inputReader(StandardCharsets.UTF_8).readLine() == null) {
            throw new Failure("The server did not start.");
        }
        Contact contact = Contact.in(data).orElseThrow();
        return new Child(process, contact);
    }

    /** Runs a command on a store to its end, and throws its output away. */
    static void run(StoreLocation store, String heap, String... arguments) throws IOException, InterruptedException {
        Process process = command(store, heap, List.of(arguments))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (process.waitFor() != 0) {
            throw new Failure("%s failed.".formatted(arguments[0]));
        }
    }

    private static ProcessBuilder command(StoreLocation store, String heap, List<String> arguments) {
        var command = new ArrayList<String>();
        command.add(JAVA);
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("-XX:"))
                .forEach(command::add);
        command.addAll(List.of("-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(thisProgram());
        command.addAll(arguments);
        command.addAll(List.of("--data", store.data().toString()));
        ProcessBuilder builder = builderOf(command);
        if (store.databaseUrl() != null) {
            builder.environment().put("TYPEATHON_DATABASE_URL", store.databaseUrl());
        }
        return builder;
    }

    private static ProcessBuilder builderOf(List<String> command) {
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(name -> name.startsWith("TYPEATHON_"));
        return builder;
    }

    String url() {
        return url;
    }

    /** Since it started, with that of the processes that it has started. */
    Duration processorTime() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .map(each -> each.info().totalCpuDuration().orElseThrow())
                .reduce(Duration.ZERO, Duration::plus);
    }

    HttpConnection connection() {
        return connection;
    }

    /** Waits until the read models hold all that the log does. */
    void awaitReadModels() throws Exception {
        Timing.until("the read models", () -> {
            Thread.sleep(100);
            for (JsonNode reader : connection.get("/api/status").success().path("readers")) {
                if (reader.path("name").asText().equals("projector")
                        && reader.path("lag").asLong(-1) == 0) {
                    return connection.get("/api/leaderboards/typing").status() == 200;
                }
            }
            return false;
        });
    }

    /** From the request until the new generation serves. */
    double secondsToRebuild() throws Exception {
        // A rebuild does not begin while the generation that the last one replaced is still kept.
        Thread.sleep(AFTER_LAST_REBUILD_MILLIS);
        return Timing.seconds(this::rebuild);
    }

    private void rebuild() throws Exception {
        connection.post("/api/rebuild", Map.of()).success();
        Timing.until("the rebuild", () -> {
            Thread.sleep(75);
            JsonNode progress = connection.get("/api/rebuild").success();
            if (progress.path("state").asText().equals("failed")) {
                throw new Failure(progress.path("summary").asText());
            }
            return progress.path("state").asText().equals("done");
        });
    }

    @Override
    public void close() throws IOException {
        connection.close();
        process.destroy();
        process.onExit().join();
    }
}
