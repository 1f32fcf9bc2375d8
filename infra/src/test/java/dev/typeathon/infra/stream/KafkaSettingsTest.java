package dev.typeathon.infra.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class KafkaSettingsTest {
    @Test
    void anOperatorMayTuneTheProducerButNotWeakenIt() {
        var settings = new ClientSettings(Map.of(
                "compression.type",
                "zstd",
                "acks",
                "0",
                "enable.idempotence",
                "false",
                "bootstrap.servers",
                "other:1"));

        assertThat(settings.forProducer("kafka:9092"))
                .containsEntry("compression.type", "zstd")
                .containsEntry("acks", "all")
                .containsEntry("enable.idempotence", true)
                .containsEntry("bootstrap.servers", "kafka:9092");
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, false, 127.0.0.1:9092",
        "::1, false, [::1]:9092",
        "192.0.2.7, true, 192.0.2.7:9092",
        "0.0.0.0, true, :9092"
    })
    void onlyTheConsumersListenerLeavesLoopback(String host, boolean exposed, String advertised) {
        var plan = new BrokerPlan(Path.of("kafka"), "school", host, 9092, 1 << 30);

        assertThat(plan.exposed()).isEqualTo(exposed);
        assertThat(plan.settings("127.0.0.1:1", "127.0.0.1:2"))
                .containsEntry("advertised.listeners", "CONSUMERS://" + advertised + ",PUBLISHER://127.0.0.1:1");
    }

    @ParameterizedTest
    @CsvSource({
        "--kafka-servers=kafka, kafka1:9092",
        "--kafka-port=65536, from 0 to 65535",
        "--kafka-disk=10, at least 64",
        "--kafka-config=client.properties, needs --kafka-servers"
    })
    void wrongUsageIsExplained(String option, String explanation) {
        var options = new KafkaOptions();
        var line = new CommandLine(options);
        line.parseArgs(option);

        assertThatThrownBy(() -> options.settings(line.getCommandSpec())).hasMessageContaining(explanation);
    }
}
