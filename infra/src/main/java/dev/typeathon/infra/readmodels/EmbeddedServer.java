package dev.typeathon.infra.readmodels;

import de.bwaldvogel.mongo.MongoServer;
import de.bwaldvogel.mongo.backend.memory.MemoryBackend;
import de.bwaldvogel.mongo.wire.bson.BsonEncoder;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bson.RawBsonDocument;

/** A stand-in that speaks MongoDB's protocol, in memory and on loopback. */
final class EmbeddedServer implements AutoCloseable {
    private final MemoryBackend backend = new MemoryBackend();
    private final MongoServer server = new MongoServer(backend);

    EmbeddedServer() {
        // One worker: the server changes a stored document field by field, and a second could send it half changed.
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1, 1);
    }

    String uri() {
        InetSocketAddress address = server.getLocalAddress();
        String host = address.getAddress() instanceof Inet6Address ? "[::1]" : "127.0.0.1";
        return "mongodb://%s:%d".formatted(host, address.getPort());
    }

    /**
     * Straight from memory, so the projector hardly pauses for a checkpoint. The server replaces a field's value and
     * never changes it, so the copies can share the values. Each is encoded only when it is read.
     */
    List<RawBsonDocument> copyOf(String collection) {
        List<Map<String, Object>> copies = backend.resolveDatabase(MongoConnection.DEFAULT_DATABASE)
                .resolveCollection(collection, true)
                .queryAllAsStream()
                .<Map<String, Object>>map(LinkedHashMap::new)
                .toList();
        return new AbstractList<>() {
            @Override
            public RawBsonDocument get(int index) {
                ByteBuf bson = Unpooled.buffer();
                BsonEncoder.encodeDocument(copies.get(index), bson);
                return new RawBsonDocument(ByteBufUtil.getBytes(bson));
            }

            @Override
            public int size() {
                return copies.size();
            }
        };
    }

    @Override
    public void close() {
        server.shutdownNow();
    }
}
