package dev.typeathon.infra.node;

import dev.typeathon.infra.store.StoreLocation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What {@code serve} was told.
 *
 * @param port 0 for any free one
 * @param kafkaPort the embedded broker's; 0 for no broker
 * @param kafkaHost the address at which other machines reach the embedded broker; none keeps it on loopback
 * @param publicUrl the address that players are given
 * @param membersOnly whether registration is closed, and everything is behind the login
 */
public record Settings(
        String host,
        int port,
        StoreLocation store,
        @Nullable String mongoUri,
        @Nullable String kafkaServers,
        int kafkaPort,
        @Nullable String kafkaHost,
        @Nullable String publicUrl,
        boolean membersOnly) {

    /** A node on a free loopback port, with every part embedded. */
    public static Settings embedded(Path data, int kafkaPort) {
        return new Settings("127.0.0.1", 0, new StoreLocation(data, null), null, null, kafkaPort, null, null, false);
    }

    public Path data() {
        return store.data();
    }
}
