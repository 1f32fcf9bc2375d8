package dev.typeathon.infra.stream;

import dev.typeathon.infra.cli.DataOption;
import dev.typeathon.infra.cli.ServerOptions;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code typeathon stream}. */
@Command(name = "stream", description = "Look after the Kafka topic.")
public final class StreamCommand {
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
        KafkaSettings kafka = KafkaSettings.embedded(port);
        var broker = EmbeddedBroker.start(
                new BrokerPlan(data.folder().resolve("kafka"), "alone", kafka.host(), port, kafka.diskBytes()));
        Runtime.getRuntime().addShutdownHook(new Thread(broker::close));
        Thread.currentThread().join();
    }
}
