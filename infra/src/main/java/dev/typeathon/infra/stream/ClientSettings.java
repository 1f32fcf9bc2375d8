package dev.typeathon.infra.stream;

import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.SaslConfigs;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.jspecify.annotations.Nullable;

/** Settings for the publisher's Kafka clients: our defaults, then the operator's, then what its promises rest on. */
record ClientSettings(Map<String, String> operators) {
    static final ClientSettings DEFAULTS = new ClientSettings(Map.of());

    /** A game's first event holds all that the game uses, which can be a whole deck of questions. */
    static final int LARGEST_EVENT = 8 << 20;

    /** Reads the kind of properties file that Kafka's own tools take. */
    static ClientSettings read(Path file) {
        var properties = new Properties();
        try (var text = Files.newBufferedReader(file)) {
            properties.load(text);
        } catch (IOException | IllegalArgumentException e) {
            throw new Failure("Cannot read %s as a properties file in UTF-8. Check --kafka-config.".formatted(file), e);
        }
        checkLogin(properties.getProperty(SaslConfigs.SASL_JAAS_CONFIG));
        return new ClientSettings(properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, properties::getProperty)));
    }

    /** Kafka's own complaint, which the status page would show, quotes the words of a badly quoted password. */
    private static void checkLogin(@Nullable String login) {
        // A config provider fills in ${…} later.
        if (login == null || login.contains("${")) {
            return;
        }
        try {
            JaasContext.loadClientContext(Map.of(SaslConfigs.SASL_JAAS_CONFIG, new Password(login)));
        } catch (IllegalArgumentException | KafkaException e) {
            throw new Failure(
                    "In --kafka-config, sasl.jaas.config should look like: MODULE required username=\"NAME\" password=\"PASSWORD\";");
        }
    }

    /** Without the values, which may hold a password. */
    @Override
    public String toString() {
        return operators.keySet().toString();
    }

    Map<String, Object> forAdmin(String bootstrap) {
        var settings = new HashMap<String, Object>();
        settings.put(CommonClientConfigs.CLIENT_ID_CONFIG, "typeathon");
        settings.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, "false");
        settings.put(CommonClientConfigs.REQUEST_TIMEOUT_MS_CONFIG, "10000");
        settings.putAll(operators);
        settings.putIfAbsent(
                CommonClientConfigs.DEFAULT_API_TIMEOUT_MS_CONFIG,
                settings.get(CommonClientConfigs.REQUEST_TIMEOUT_MS_CONFIG));
        settings.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrap);
        return settings;
    }

    Map<String, Object> forProducer(String bootstrap) {
        Map<String, Object> settings = forAdmin(bootstrap);
        int request = Integer.parseInt(String.valueOf(settings.get(CommonClientConfigs.REQUEST_TIMEOUT_MS_CONFIG))
                .strip());
        // Every Kafka client reads gzip with no further library.
        settings.putIfAbsent(ProducerConfig.COMPRESSION_TYPE_CONFIG, "gzip");
        settings.putIfAbsent(ProducerConfig.COMPRESSION_GZIP_LEVEL_CONFIG, 1);
        settings.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, 128 << 10);
        settings.putIfAbsent(ProducerConfig.LINGER_MS_CONFIG, 100);
        settings.putIfAbsent(ProducerConfig.MAX_BLOCK_MS_CONFIG, request);
        settings.putIfAbsent(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 2 * request);
        settings.putIfAbsent(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, LARGEST_EVENT);

        settings.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.PARTITIONER_IGNORE_KEYS_CONFIG, false);
        return settings;
    }
}
