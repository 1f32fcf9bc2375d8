package dev.typeathon.infra.stream;

import java.nio.file.Path;

/** The embedded broker without a server around it. */
public final class StandaloneBroker {
    private StandaloneBroker() {}

    /** It runs until the process ends. */
    public static void start(Path data, int port) {
        KafkaSettings kafka = KafkaSettings.embedded(port);
        var broker = EmbeddedBroker.start(
                new BrokerPlan(data.resolve("kafka"), "alone", kafka.host(), port, kafka.diskBytes()));
        Runtime.getRuntime().addShutdownHook(new Thread(broker::close));
    }
}
