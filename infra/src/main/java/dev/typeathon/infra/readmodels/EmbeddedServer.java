package dev.typeathon.infra.readmodels;

import de.bwaldvogel.mongo.MongoServer;
import de.bwaldvogel.mongo.backend.memory.MemoryBackend;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A stand-in that speaks MongoDB's protocol, in memory and on loopback. */
final class EmbeddedServer implements AutoCloseable {
    private final MemoryBackend backend = new MemoryBackend();
    private final MongoServer server = new MongoServer(backend);

    EmbeddedServer() {
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1, 4);
    }

    String uri() {
        InetSocketAddress address = server.getLocalAddress();
        String host = address.getAddress() instanceof Inet6Address ? "[::1]" : "127.0.0.1";
        return "mongodb://%s:%d".formatted(host, address.getPort());
    }

    /** Straight from memory: the copies share their texts, so the projector hardly pauses for a checkpoint. */
    List<Map<String, Object>> copyOf(String collection) {
        return backend.resolveDatabase(MongoConnection.DEFAULT_DATABASE)
                .resolveCollection(collection, true)
                .queryAllAsStream()
                .<Map<String, Object>>map(LinkedHashMap::new)
                .toList();
    }

    @Override
    public void close() {
        server.shutdownNow();
    }
}
