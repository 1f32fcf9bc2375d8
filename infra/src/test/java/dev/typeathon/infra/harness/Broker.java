package dev.typeathon.infra.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A Kafka broker in a process of its own, for {@code --kafka-servers}. It can be stopped and started again. */
public final class Broker implements AutoCloseable {
    private final Path folder = Scratch.folder("broker");
    private final int port = Ports.free();
    private Process process;

    private Broker() {}

    public static Broker fresh() {
        return new Broker().start();
    }

    /** Starts it, also again after a stop, on the same folder and port, and waits until it serves. */
    public Broker start() {
        Path log = folder.resolve("broker.log");
        process = Program.start(new ProcessBuilder(
                        Program.command("stream", "broker", "--kafka-port", "" + port, "--data", folder.toString()))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile()));
        Api.eventually()
                .atMost(Duration.ofMinutes(3))
                .until(() -> !process.isAlive() || Scratch.read(log).contains("Kafka is on"));
        assertThat(process.isAlive())
                .as("The broker ended: %s", Scratch.read(log))
                .isTrue();
        return this;
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** SIGTERM. */
    public void stop() {
        process.destroy();
        process.onExit().orTimeout(2, TimeUnit.MINUTES).join();
    }

    public String address() {
        return "127.0.0.1:" + port;
    }

    public TopicReader topic() {
        return new TopicReader(address());
    }

    @Override
    public void close() {
        kill();
    }
}
