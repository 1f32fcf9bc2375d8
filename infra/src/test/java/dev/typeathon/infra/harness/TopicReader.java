package dev.typeathon.infra.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.cloudevents.CloudEvent;
import io.cloudevents.kafka.CloudEventDeserializer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.awaitility.Awaitility;

/**
 * Reads the topic as an outsider does, with the CloudEvents SDK. Each attempt has a consumer of its own, so the broker
 * may be restarted or remade meanwhile.
 */
public final class TopicReader {
    public static final String TOPIC = "typeathon.events";

    private static final Duration ATTEMPT = Duration.ofSeconds(15);
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Map<String, Object> settings = new HashMap<>();

    public TopicReader(String servers) {
        this(servers, Map.of());
    }

    public TopicReader(String servers, Map<String, String> clientSettings) {
        settings.put(ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, servers);
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) ATTEMPT.toMillis());
        settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 20);
        settings.putAll(clientSettings);
    }

    /** Each event once, where it first appears. */
    public static List<CloudEvent> distinct(List<CloudEvent> events) {
        var seen = new HashSet<String>();
        return events.stream()
                .filter(event -> seen.add(event.getSource() + " " + event.getId()))
                .toList();
    }

    /** All that the topic holds, with any repeats, as soon as that satisfies the condition. */
    public List<CloudEvent> await(Predicate<List<CloudEvent>> condition) {
        return Awaitility.await("the topic")
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(500))
                .until(this::attempt, read -> read.filter(condition).isPresent())
                .orElseThrow();
    }

    /** All that the topic holds, with any repeats, as soon as it holds so many different events. */
    public List<CloudEvent> awaitDistinct(long count) {
        return await(events -> distinct(events).size() >= count);
    }

    private Optional<List<CloudEvent>> attempt() {
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new CloudEventDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(TOPIC).stream()
                    .map(partition -> new TopicPartition(TOPIC, partition.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            var events = new ArrayList<CloudEvent>();
            Instant giveUp = Instant.now().plus(ATTEMPT);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                if (Instant.now().isAfter(giveUp)) {
                    return Optional.empty();
                }
                for (var record : consumer.poll(Duration.ofMillis(200))) {
                    assertThat(record.key()).isEqualTo(record.value().getSubject());
                    events.add(record.value());
                    giveUp = Instant.now().plus(ATTEMPT);
                }
            }
            return partitions.isEmpty() ? Optional.empty() : Optional.of(events);
        } catch (KafkaException brokerIsAway) {
            return Optional.empty();
        }
    }
}
