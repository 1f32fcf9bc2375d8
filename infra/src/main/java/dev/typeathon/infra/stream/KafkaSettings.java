package dev.typeathon.infra.stream;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code serve} publishes.
 *
 * @param servers a cluster, in place of the embedded broker
 * @param client Kafka's own client settings
 * @param host the embedded broker's address
 * @param port the embedded broker's port; 0 for no broker
 * @param diskBytes how much of the topic the embedded broker keeps
 */
public record KafkaSettings(
        @Nullable String servers, Map<String, String> client, String host, int port, long diskBytes) {
    static final String LOOPBACK = "127.0.0.1";
    static final int DISK_MEGABYTES = 1024;

    public static KafkaSettings embedded(int port) {
        return new KafkaSettings(null, Map.of(), LOOPBACK, port, (long) DISK_MEGABYTES << 20);
    }

    /** Without the client settings, which may hold a password. */
    @Override
    public String toString() {
        return servers == null ? host + ":" + port : servers;
    }
}
