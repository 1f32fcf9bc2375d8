package dev.typeathon.infra.stream;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Exit;
import org.apache.kafka.common.utils.KafkaThread;
import org.apache.kafka.common.utils.Time;
import org.jspecify.annotations.Nullable;

/** One life of a Kafka broker in this process, from its start to its stop or its first fatal error. */
final class BrokerRun implements AutoCloseable {
    private static final Duration PATIENCE_TO_STOP = Duration.ofSeconds(20);

    private final CompletableFuture<Throwable> fault = new CompletableFuture<>();
    private final String bootstrap;
    private final KafkaRaftServer server;

    /** @param settings Kafka's settings, given free addresses for the publisher and the controller */
    BrokerRun(BiFunction<String, String, Map<String, String>> settings) throws IOException {
        // Kafka meets a fatal error by ending the process. Here it may end only the thread that met it.
        Exit.setExitProcedure(this::refuseExit);
        Exit.setHaltProcedure(this::refuseExit);

        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        String controller;
        try (var first = new ServerSocket(0, 1, loopback);
                var second = new ServerSocket(0, 1, loopback)) {
            bootstrap = "127.0.0.1:" + first.getLocalPort();
            controller = "127.0.0.1:" + second.getLocalPort();
        }
        server = new KafkaRaftServer(new KafkaConfig(settings.apply(bootstrap, controller), false), Time.SYSTEM);
    }

    /** Returns once the broker serves. It starts on another thread because a fatal error can leave that one waiting. */
    void start() throws InterruptedException, ExecutionException {
        var started = CompletableFuture.runAsync(
                server::startup,
                work -> KafkaThread.daemon("broker-start", work).start());
        if (CompletableFuture.anyOf(fault, started).get() instanceof Throwable cause) {
            throw new ExecutionException(cause);
        }
    }

    String bootstrap() {
        return bootstrap;
    }

    Throwable awaitFault() throws InterruptedException, ExecutionException {
        return fault.get();
    }

    /** A broker that has failed may never finish stopping, so this waits only so long. */
    @Override
    public void close() {
        Thread stopping = KafkaThread.daemon("broker-stop", server::shutdown);
        stopping.start();
        try {
            stopping.join(PATIENCE_TO_STOP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void refuseExit(int status, @Nullable String message) {
        var refused = new IllegalStateException(Objects.requireNonNullElse(message, "Kafka met a fatal error"));
        fault.complete(refused);
        throw refused;
    }
}
