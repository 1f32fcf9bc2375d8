package dev.typeathon.infra.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.typeathon.infra.node.Contact;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A real server, in a process of its own, on a scratch folder and a free loopback port. */
public final class Server implements AutoCloseable {
    private static final Duration START = Duration.ofMinutes(3);
    private static Server shared;

    private final Path folder = Scratch.folder("server");
    private final int port = Ports.free();
    private final List<String> flags;
    private Process process;

    private Server(List<String> flags) {
        this.flags = flags;
    }

    /** The server that tests share. Do not stop it, and use names of your own on it. */
    public static synchronized Server shared() {
        if (shared == null) {
            shared = fresh();
        }
        return shared;
    }

    /** A server of the test's own, started. It has no broker unless the flags name one. */
    public static Server fresh(String... flags) {
        return prepared(flags).start();
    }

    /** A server that is not started yet, so that its folder can be filled first. */
    public static Server prepared(String... flags) {
        return new Server(List.of(flags));
    }

    /** Starts it, also again after a stop, on the same folder and port, and waits until it says that it is ready. */
    public Server start() {
        int before = log().length();
        launch();
        await().atMost(START).until(() -> !process.isAlive() || log().indexOf("is ready at", before) >= 0);
        assertThat(process.isAlive()).as("The server ended: %s", log()).isTrue();
        return this;
    }

    /** Starts it without waiting. */
    public void launch() {
        var command = new ArrayList<>(Program.command("serve", "--port", "" + port, "--data", data().toString()));
        if (!flags.contains("--kafka-port")) {
            command.addAll(List.of("--kafka-port", "0"));
        }
        command.addAll(flags);
        process = Program.start(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(logFile().toFile())));
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** SIGTERM; returns the exit status. */
    public int stop() {
        process.destroy();
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    public long pid() {
        return process.pid();
    }

    public int port() {
        return port;
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public Path data() {
        return folder.resolve("data");
    }

    /** All that it has printed. */
    public String log() {
        return Scratch.read(logFile());
    }

    /** A client that nobody is logged in to. */
    public Api api() {
        return new Api(url(), null, null);
    }

    public Api operator() {
        return new Api(url(), null, Contact.in(data()).orElseThrow().token());
    }

    /** Registers a player whose name begins with this, and is unique. */
    public Api newPlayer(String name) {
        return api().register(Api.unique(name));
    }

    /** A player whom a roster has enrolled, and who has chosen a password. */
    public Api newPupil(String name, String fullName) {
        String login = Api.unique(name);
        byte[] roster = "name,login\n%s,%s".formatted(fullName, login).getBytes(StandardCharsets.UTF_8);
        String password = operator()
                .send("POST", "/api/rosters", "text/csv", roster)
                .expect(201)
                .findValue("password")
                .asText();
        var firstLogin = Map.of("name", login, "password", password, "newPassword", Api.PASSWORD);
        return new Api(
                url(),
                login,
                api().post("/api/tokens", firstLogin).expect(201).get("token").asText());
    }

    public Api newOrganiser(String name) {
        Api player = newPlayer(name);
        operator().post("/api/players/" + player.name() + "/promote", Map.of()).expect(204);
        return player;
    }

    /** Runs a command of the program with this server's {@code --data}. */
    public Program.Outcome run(String... arguments) {
        return Program.run(Stream.concat(Stream.of(arguments), Stream.of("--data", data().toString()))
                .toArray(String[]::new));
    }

    private Path logFile() {
        return folder.resolve("server.log");
    }

    @Override
    public void close() {
        if (process != null && this != shared) {
            kill();
        }
    }
}
