package dev.typeathon.infra.stream;

import dev.typeathon.command.Refusal;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.query.export.EventStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Chooses the brokers. With {@code --kafka-port 0} and no cluster there are none, and so no publisher. */
@Configuration(proxyBeanMethods = false)
class StreamWiring {
    @Bean
    @Nullable
    Brokers brokers(KafkaSettings kafka, StoreLocation location, Store store) {
        if (kafka.servers() != null) {
            return new Brokers.Cluster(kafka.servers());
        }
        if (kafka.port() == 0) {
            return null;
        }
        return EmbeddedBroker.start(new BrokerPlan(
                location.data().resolve("kafka"), store.installation(), kafka.host(), kafka.port(), kafka.diskBytes()));
    }

    @Bean
    @Nullable
    Publisher publisher(Optional<Brokers> brokers, KafkaSettings kafka, Store store) {
        return brokers.map(there -> new Publisher(store, there, new ClientSettings(kafka.client())))
                .orElse(null);
    }

    @Bean
    EventStream eventStream(Optional<Brokers> brokers, Store store) {
        return new KafkaStream(brokers.map(Brokers::address), new Bookmarks(store.notes()));
    }

    private record KafkaStream(@Override Optional<String> servers, Bookmarks bookmarks) implements EventStream {
        @Override
        public String topic() {
            return Topic.NAME;
        }

        @Override
        public void republish() {
            if (servers.isEmpty()) {
                throw Refusal.conflict("This server publishes nothing, because it runs with --kafka-port 0.");
            }
            bookmarks.askForNewEdition();
        }
    }
}
