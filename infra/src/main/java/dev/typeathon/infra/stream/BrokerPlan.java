package dev.typeathon.infra.stream;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How the embedded broker is set up.
 *
 * @param host the address that consumers reach it at
 * @param diskBytes how much of the topic it keeps
 */
record BrokerPlan(Path folder, String installation, String host, int port, long diskBytes) {
    static final int NODE = 1;
    static final String CONTROLLER = "CONTROLLER";
    static final Duration RETENTION = Duration.ofDays(30);

    private static final long MEGABYTE = 1 << 20;

    String address() {
        return bracketed(host) + ":" + port;
    }

    /** True unless only this machine can reach it. */
    boolean exposed() {
        return resolved().map(address -> !address.isLoopbackAddress()).orElse(false);
    }

    /** Throws if the port is taken, or if the host is not one of this machine's addresses. */
    void checkPort() throws IOException {
        try (var probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(host, port));
        }
    }

    /**
     * Kafka's settings. The publisher has a listener of its own, so that it can never mistake another program on the
     * consumers' port for this broker.
     */
    Map<String, String> settings(String publisher, String controller) {
        // Given no host to advertise, Kafka advertises the machine's name.
        boolean everywhere = resolved().map(InetAddress::isAnyLocalAddress).orElse(false);
        String advertised = everywhere ? ":" + port : address();

        var settings = new HashMap<String, String>();
        settings.put("process.roles", "broker,controller");
        settings.put("node.id", String.valueOf(NODE));
        settings.put("log.dirs", folder.toAbsolutePath().toString());
        settings.put("controller.quorum.voters", NODE + "@" + controller);
        settings.put("controller.listener.names", CONTROLLER);
        settings.put("inter.broker.listener.name", "PUBLISHER");
        settings.put(
                "listeners",
                "CONSUMERS://%s,PUBLISHER://%s,CONTROLLER://%s".formatted(address(), publisher, controller));
        settings.put("advertised.listeners", "CONSUMERS://%s,PUBLISHER://%s".formatted(advertised, publisher));
        settings.put("listener.security.protocol.map", "CONSUMERS:PLAINTEXT,PUBLISHER:PLAINTEXT,CONTROLLER:PLAINTEXT");
        // Only the publisher makes the topic, so that no stray record can get in ahead of the first event.
        settings.put("auto.create.topics.enable", "false");
        settings.putAll(alone());
        settings.putAll(boundedDisk());
        return settings;
    }

    /** One small node waits for no other, and starts and stops quickly. */
    private static Map<String, String> alone() {
        return Map.ofEntries(
                Map.entry("offsets.topic.replication.factor", "1"),
                Map.entry("offsets.topic.num.partitions", "1"),
                Map.entry("transaction.state.log.replication.factor", "1"),
                Map.entry("transaction.state.log.min.isr", "1"),
                Map.entry("transaction.state.log.num.partitions", "1"),
                Map.entry("group.initial.rebalance.delay.ms", "0"),
                Map.entry("controlled.shutdown.enable", "false"),
                Map.entry("broker.session.timeout.ms", "2000"),
                Map.entry("broker.heartbeat.interval.ms", "500"),
                Map.entry("server.max.startup.time.ms", "180000"),
                Map.entry("log.cleaner.dedupe.buffer.size", "2097152"),
                Map.entry("log.index.size.max.bytes", String.valueOf(MEGABYTE)),
                Map.entry("num.network.threads", "1"),
                Map.entry("num.io.threads", "2"),
                Map.entry("background.threads", "2"));
    }

    /** Kafka deletes whole segments, and keeps up to one more than it is asked to. */
    private Map<String, String> boundedDisk() {
        long segment = Math.min(diskBytes / 8, 128 * MEGABYTE);
        return Map.of(
                "log.segment.bytes",
                String.valueOf(segment),
                "log.retention.bytes",
                String.valueOf(diskBytes - segment),
                "log.retention.ms",
                String.valueOf(RETENTION.toMillis()),
                "log.roll.hours",
                "24",
                "log.retention.check.interval.ms",
                "5000",
                "log.initial.task.delay.ms",
                "5000",
                "log.segment.delete.delay.ms",
                "1000",
                "metadata.log.segment.bytes",
                String.valueOf(8 * MEGABYTE),
                "metadata.max.retention.bytes",
                String.valueOf(16 * MEGABYTE),
                "metadata.max.idle.interval.ms",
                "0");
    }

    private Optional<InetAddress> resolved() {
        try {
            return Optional.of(InetAddress.getByName(host));
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }

    private static String bracketed(String host) {
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }
}
