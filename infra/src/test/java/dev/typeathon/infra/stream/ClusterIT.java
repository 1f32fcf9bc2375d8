package dev.typeathon.infra.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.TopicReader;
import io.cloudevents.CloudEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A broker set up as others run theirs: with a login, and several partitions. */
@Tag("slow")
class ClusterIT {
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required ";

    @TempDir
    Path folder;

    @Test
    void theOperatorsLoginIsUsedAndEachGameStaysInOrder() throws Exception {
        var plan = new BrokerPlan(folder.resolve("kafka"), "cluster", "127.0.0.1", Ports.free(), 256 << 20);
        var cluster = new Brokers.Cluster(plan.address());
        new BrokerFiles(plan).prepare();
        try (var broker = new BrokerRun((publisher, controller) -> withLogin(plan.settings(publisher, controller)));
                var publishing = new Publishing(folder)) {
            broker.start();
            for (int turn = 0; turn < 40; turn++) {
                Logs.appendKeys(publishing.store, "t-game" + turn % 8, 20);
            }

            publishing.to(cluster, login("wrong"));
            assertThat(publishing.awaitFault()).contains("Authentication failed");
            assertThat(publishing.status().lag()).isEqualTo(800);

            ClientSettings right = login("secret");
            publishing.to(cluster, right);
            publishing.catchUp();

            assertThat(publishing.bookmark().extent().ends()).hasSizeGreaterThan(1);
            List<CloudEvent> topic =
                    TopicReader.distinct(new TopicReader(plan.address(), right.operators()).awaitDistinct(800));
            assertThat(topic.stream().collect(Collectors.groupingBy(CloudEvent::getSubject)))
                    .hasSize(8)
                    .allSatisfy((game, events) -> assertThat(Publishing.ids(events))
                            .isEqualTo(IntStream.range(0, 100)
                                    .mapToObj(sequence -> game + "." + sequence)
                                    .toList()));
        }
    }

    private ClientSettings login(String password) throws IOException {
        return ClientSettings.read(
                Files.writeString(folder.resolve("client.properties"), """
                security.protocol=SASL_PLAINTEXT
                sasl.mechanism=PLAIN
                sasl.jaas.config=%s username="typeathon" password="%s";
                request.timeout.ms=60000
                """.formatted(LOGIN, password)));
    }

    private static Map<String, String> withLogin(Map<String, String> settings) {
        settings.put(
                "listener.security.protocol.map", "CONSUMERS:SASL_PLAINTEXT,PUBLISHER:PLAINTEXT,CONTROLLER:PLAINTEXT");
        settings.put("sasl.enabled.mechanisms", "PLAIN");
        settings.put("listener.name.consumers.plain.sasl.jaas.config", LOGIN + "user_typeathon=\"secret\";");
        settings.put("num.partitions", "3");
        return settings;
    }
}
