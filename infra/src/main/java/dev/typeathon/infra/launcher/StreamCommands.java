package dev.typeathon.infra.launcher;

import dev.typeathon.infra.cli.DataOption;
import dev.typeathon.infra.cli.ServerOptions;
import dev.typeathon.infra.stream.StandaloneBroker;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code typeathon stream}. */
@Command(name = "stream", description = "Look after the Kafka topic.")
public class StreamCommands {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Command(name = "republish", description = "Have a running server publish its whole log again.")
    void republish(@Mixin ServerOptions server) {
        String topic = server.client()
                .post("/api/stream/republish", Map.of())
                .path("topic")
                .asText();
        spec.commandLine().getOut().println("The whole log is being published to %s again.".formatted(topic));
    }

    /** For tests and fault suites, which need a broker that stops and starts apart from the server. */
    @Command(name = "broker", hidden = true, description = "Run the embedded broker alone.")
    void broker(@Mixin DataOption data, @Option(names = "--kafka-port", required = true) int port)
            throws InterruptedException {
        StandaloneBroker.start(data.folder(), port);
        Thread.currentThread().join();
    }
}
