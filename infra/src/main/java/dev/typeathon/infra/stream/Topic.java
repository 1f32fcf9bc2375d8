package dev.typeathon.infra.stream;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.RawEvent;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** A connection to the topic. After any failure it is closed, so that no old retry can land behind a newer record. */
final class Topic implements AutoCloseable {
    static final String NAME = "typeathon.events";

    /** The header by which a CloudEvents SDK knows a structured event. */
    private static final List<Header> HEADERS =
            List.of(new RecordHeader("content-type", Envelope.MEDIA_TYPE.getBytes(StandardCharsets.UTF_8)));

    private final String bootstrap;
    private final Envelope envelope;
    private final Admin admin;
    private final Producer<String, byte[]> producer;

    Topic(String bootstrap, ClientSettings settings, Envelope envelope) {
        this.bootstrap = bootstrap;
        this.envelope = envelope;
        this.admin = Admin.create(settings.forAdmin(bootstrap));
        try {
            this.producer = new KafkaProducer<>(
                    settings.forProducer(bootstrap), new StringSerializer(), new ByteArraySerializer());
        } catch (RuntimeException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
    }

    boolean isAt(String servers) {
        return bootstrap.equals(servers);
    }

    /** How far the topic reaches now. It is made if there is none. */
    Extent extent() throws ExecutionException, InterruptedException {
        Optional<TopicDescription> topic = describe();
        if (topic.isEmpty()) {
            return create();
        }
        Map<TopicPartition, OffsetSpec> latest = topic.get().partitions().stream()
                .collect(Collectors.toMap(
                        partition -> new TopicPartition(NAME, partition.partition()),
                        partition -> OffsetSpec.latest()));
        var ends = new HashMap<Integer, Long>();
        admin.listOffsets(latest)
                .all()
                .get()
                .forEach((partition, end) -> ends.put(partition.partition(), end.offset()));
        return new Extent(topic.get().topicId().toString(), ends);
    }

    /**
     * Appends events and waits until the broker has acknowledged them all.
     *
     * @return the new extent; nothing if they did not land behind {@code from}, because the topic was replaced or cut
     */
    Optional<Extent> append(List<RawEvent> events, Extent from) throws ExecutionException, InterruptedException {
        var ends = new HashMap<>(from.ends());
        for (Future<RecordMetadata> acknowledgement : send(events)) {
            RecordMetadata stored = acknowledgement.get();
            if (!stored.hasOffset()) {
                continue; // A retry that the broker already had.
            }
            if (stored.offset() < from.end(stored.partition())) {
                return Optional.empty();
            }
            ends.put(stored.partition(), stored.offset() + 1);
        }
        return describe()
                .filter(topic -> topic.topicId().toString().equals(from.topicId()))
                .map(topic -> new Extent(from.topicId(), ends));
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
        admin.close(Duration.ZERO);
    }

    private List<Future<RecordMetadata>> send(List<RawEvent> events) throws ExecutionException {
        var failure = new AtomicReference<@Nullable Exception>();
        var acknowledgements = new ArrayList<Future<RecordMetadata>>(events.size());
        for (RawEvent event : events) {
            var record = new ProducerRecord<>(NAME, null, event.stream(), envelope.wrap(event), HEADERS);
            acknowledgements.add(producer.send(record, (stored, refusal) -> {
                // Closing at once drops all that is queued behind a lost record, which would otherwise overtake it.
                if (refusal != null && failure.compareAndSet(null, refusal)) {
                    producer.close(Duration.ZERO);
                }
            }));
            if (failure.get() != null) {
                throw new ExecutionException(failure.get());
            }
        }
        producer.flush();
        return acknowledgements;
    }

    private Optional<TopicDescription> describe() throws ExecutionException, InterruptedException {
        try {
            return Optional.ofNullable(
                    admin.describeTopics(List.of(NAME)).allTopicNames().get().get(NAME));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** With the cluster's own numbers of partitions and replicas. */
    private Extent create() throws ExecutionException, InterruptedException {
        var topic = new NewTopic(NAME, Optional.empty(), Optional.empty())
                .configs(Map.of(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, String.valueOf(ClientSettings.LARGEST_EVENT)));
        return new Extent(admin.createTopics(List.of(topic)).topicId(NAME).get().toString(), Map.of());
    }
}
